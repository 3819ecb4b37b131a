"""What a player means by an order. Its names are looked up only among those that the seat knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from dustup.core import limits
from dustup.core.errors import ForbiddenError, UnknownNameError
from dustup.core.names import find, fold
from dustup.fight import orders
from dustup.fight.boosts import NO_BOOST
from dustup.fight.characters import Boost, Character, Cliche
from dustup.fight.choosing import owners_of
from dustup.fight.losses import POLICIES
from dustup.fight.state import Adventure, Combatant, Team
from dustup.seats.fight import namesakes
from dustup.seats.fight.player import Player


@dataclass(frozen=True, slots=True)
class Interpreter:
    """It refuses what is not the seat's to order, and leaves the rules to the referee."""

    player: Player
    name: Callable[[int], str]  # what the referee calls one whom the seat knows by this id
    taken: set[str]  # every name that the referee knows

    def meant(self, order: orders.FightOrder) -> orders.FightOrder:
        name, own = self.name, self._own
        match order:
            case orders.Attack() | orders.Declare():
                return self._attack(order)
            case orders.Defend():
                defender = self._fighter("defend", order.defender)
                using = self._using(defender, order.using)
                boost = self._boost(defender.members, order.boost)
                return replace(order, defender=name(defender.id), using=using, boost=boost)
            case orders.Pass():
                return replace(order, combatant=name(own("pass", order.combatant).id))
            case orders.Say():
                return replace(order, speaker=name(own("say", order.speaker).id))
            case orders.Use():
                return replace(order, character=name(own("use", order.character).id))
            case orders.Ready():
                who = self.player.known.character(own("boost", order.character).name)
                return orders.Ready(name(who.id), _with_the_gms(who, order.boost))
            case orders.Leave():
                return replace(order, member=name(own("leave", order.member).id))
            case orders.Volunteer():
                return replace(order, member=name(own("volunteer", order.member).id))
            case orders.Assign():
                return replace(order, member=name(own("assign", order.member).id))
            case orders.Disband():
                return replace(order, team=name(own("disband", order.team).id))
            case orders.StandingOrders():
                return self._standing(order)
            case orders.FormTeam():
                return self._team(order)
        raise ForbiddenError("Only the GM may give that order.")

    def _own(self, verb: str, typed: str) -> Character | Team:
        found = self.player.known.named(typed)
        if why := self.player.why_not(verb, found.id):
            raise ForbiddenError(why)
        return found

    def _fighter(self, verb: str, typed: str) -> Combatant:
        self._own(verb, typed)
        self.player.known.check_fighting()
        return self.player.known.fighter(typed)

    def _attack(self, order: orders.Attack | orders.Declare) -> orders.Attack | orders.Declare:
        attacker = self._fighter("attack", order.attacker)
        defender = self.player.known.fighter(order.defender)
        names = self.name(attacker.id), self.name(defender.id)
        using, boost = (
            self._using(attacker, order.using),
            self._boost(attacker.members, order.boost),
        )
        against = self._using(defender, order.against) if isinstance(order, orders.Attack) else ()
        if isinstance(order, orders.Declare) or self.player.must_wait_for(defender.id):
            return orders.Declare(*names, using, order.say, boost)
        return orders.Attack(*names, using, against, order.say, boost)

    def _using(self, combatant: Combatant, choices: Sequence[str]) -> tuple[str, ...]:
        limits.at_most(len(choices), limits.CLICHES, "clichés chosen in a player's order")
        own = [member for member in combatant.members if member.id in self.player.own]
        if choices and not own:
            raise ForbiddenError(
                f"You do not play {combatant.name}, so you cannot pick its cliché."
            )
        try:
            chosen = list(owners_of(own, choices))
        except UnknownNameError:
            chosen = list(owners_of(combatant.members, choices))
        for owner, _ in chosen:
            self._own("use", owner.name)
        return tuple(f"{self.name(c.id)}: {c.cliches[c.cliche(it)].name}" for c, it in chosen)

    def _boost(self, members: Sequence[Character], boost: Boost) -> Boost:
        """One that an order names replaces a readied one. The referee refuses a whole team's."""
        return boost if boost == NO_BOOST else _with_the_gms(members[0], boost)

    def _standing(self, order: orders.StandingOrders) -> orders.StandingOrders:
        known = self.player.known
        group = known.group(order.group)
        if fold(order.group) == fold(group[0].side) and fold(order.group) != fold(group[0].name):
            raise ForbiddenError(
                "Only the GM leaves orders for a side. Name a character or a team."
            )
        named = known.named(order.group)
        if order.volunteer is not None or isinstance(named, Character):
            self._own("standing", named.name)
        else:
            self._own("assign", named.name)
        assign = order.assign
        if assign is not None and fold(assign) not in POLICIES:
            friends = [c for c in known.characters if c.side == group[0].side]
            assign = self.name(find(assign, friends, f"friend of {named.name}").id)
        return replace(order, group=self.name(named.id), assign=assign)

    def _team(self, order: orders.FormTeam) -> orders.FormTeam:
        limits.at_most(len(order.members), limits.PIECES, "characters in a team")
        known, team = self.player.known, namesakes.plain(order.name)
        members = tuple(self.name(self._own("team", typed).id) for typed in order.members)
        leader = order.leader and self.name(known.named(order.leader).id)
        if all(character.name != team for character in known.characters):
            known.check_unused([team])
            team = namesakes.told_apart(team, self.taken)
        return orders.FormTeam(team, members, leader)


def with_stand_ins(known: Adventure) -> Adventure:
    """Each hidden character has one die, so that the referee can try an order on what is known."""
    unknown = (character for character in known.characters if not character.cliches)
    return known.with_characters(replace(c, cliches=(Cliche("unknown", 1, 1),)) for c in unknown)


def _with_the_gms(character: Character, boost: Boost) -> Boost:
    """Gear and the want of tools are rulings (O2), which a player neither makes nor clears."""
    if boost.gear or not boost.tools:
        raise ForbiddenError("Only the GM gives gear dice, or says who has tools.")
    return replace(boost, gear=character.boost.gear, tools=character.boost.tools)
