"""Who may do what now. Each answer comes from a check that the referee makes of an order.

All of this may be asked of what players know, where a hidden character has no clichés.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, ParamSpec

from dustup.core.errors import DustupError
from dustup.core.rulebook import Action
from dustup.fight import attacks, losses, roster, rounds, scenes, sizes, teams
from dustup.fight.characters import Character
from dustup.fight.state import Adventure, Combatant

P = ParamSpec("P")

_MOST_PRESSING_FIRST = (
    *("volunteer", "assign", "defend", "attack", "declare", "pass", "fate"),
    *("team", "disband", "leave", "next", "stop", "heal", "add", "fight"),
)


class Awaited(NamedTuple):
    combatant: Combatant  # for a fate, the loser, whose `fate_by` decides it
    owes: Literal["loss", "defence", "turn", "fate"]


def awaited(adventure: Adventure) -> list[Awaited]:
    """Whom play waits for, the most pressing first. A fate never holds it up (F6)."""
    fight, combatant = adventure.fight, adventure.combatant
    return [
        *(Awaited(combatant(loss.team), "loss") for loss in fight.losses),
        *(Awaited(combatant(attack.defender), "defence") for attack in fight.open_attacks),
        *(Awaited(attacker, "turn") for attacker in rounds.may_act(adventure)),
        *(
            Awaited(combatant(loser.id), "fate")
            for loser in adventure.characters
            if loser.awaits_fate
        ),
    ]


def actions(adventure: Adventure) -> list[Action]:
    """Each verb for each actor that it concerns: those allowed, then those refused."""
    found = [*_of_combatants(adventure), *_of_characters(adventure), *_of_the_table(adventure)]
    return sorted(found, key=lambda a: (bool(a.why_not), _MOST_PRESSING_FIRST.index(a.verb)))


def targets(adventure: Adventure, attacker: Combatant) -> list[Combatant]:
    """Whom the combatant may declare an attack on now."""
    return list(_targets(adventure, attacker))


def has_a_target(adventure: Adventure, attacker: Combatant) -> bool:
    return next(_targets(adventure, attacker), None) is not None


def _targets(adventure: Adventure, attacker: Combatant) -> Iterator[Combatant]:
    ours = sizes.least_size(attacker)
    return (
        foe
        for foe in adventure.combatants()
        if foe.side != attacker.side
        and not _refusal(attacks.check_attack, adventure, attacker, foe)
        and not _refusal(sizes.check_exchange, ours + sizes.least_size(foe), adventure.rules)
    )


def recruits(adventure: Adventure) -> dict[str, list[Character]]:
    """F8: those of each side who are free to form a team."""
    free = defaultdict(list)
    for c in adventure.characters:
        if not _refusal(teams.check_recruit, adventure, c, c) and not adventure.hold_up(c.id):
            free[c.side].append(c)
    return free


def _refusal(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> str | None:
    try:
        check(*args, **kwargs)
    except DustupError as refusal:
        return refusal.message
    return None


def _of_combatants(adventure: Adventure) -> Iterator[Action]:
    """If a combatant may attack anybody, it may attack the easiest foe, so only that is tried."""
    combatants = [combatant for combatant in adventure.combatants() if combatant.members]
    size = {combatant.id: sizes.least_size(combatant) for combatant in combatants}
    held = adventure.fight.pending_for
    easiest_foe = _first_foe(sorted(combatants, key=lambda c: (c.id in held, size[c.id])))

    def why_no_roll(attacker: int, defender: int) -> str | None:
        return _refusal(sizes.check_exchange, size[attacker] + size[defender], adventure.rules)

    for c in combatants:
        foe = easiest_foe(c)
        why = _refusal(attacks.check_attack, adventure, c, foe) or why_no_roll(c.id, foe.id)
        yield from (Action(verb, c.id, why) for verb in ("attack", "declare"))
        why = _refusal(attacks.attacker_of, adventure, c)
        yield Action("defend", c.id, why or why_no_roll(attacks.attacker_of(adventure, c), c.id))
        yield Action("pass", c.id, _refusal(rounds.check_turn, adventure, c))


def _first_foe(ranked: list[Combatant]) -> Callable[[Combatant], Combatant]:
    """With no foe standing it is a friend, whom the referee refuses."""
    rival = next((other for other in ranked if other.side != ranked[0].side), None)
    return lambda combatant: rival if rival and combatant.side == ranked[0].side else ranked[0]


def _of_characters(adventure: Adventure) -> Iterator[Action]:
    free = recruits(adventure)
    for c in adventure.characters:
        if c.part == "defeated" or c.awaits_fate:
            yield Action("fate", c.id, _refusal(scenes.check_fate, c))
        if c.standing and adventure.team_of(c):
            why = _refusal(losses.loss_open_to, adventure, c)
            yield from (Action(verb, c.id, why) for verb in ("volunteer", "assign"))
            yield Action("leave", c.id, _refusal(teams.check_leave, adventure, c))
        elif c.standing:
            friends = [friend for friend in free[c.side][:2] if friend.id != c.id]
            yield Action("team", c.id, _refusal(teams.check_members, adventure, [c, *friends]))
    for team in adventure.fight.teams:
        yield Action("disband", team.id, _refusal(teams.check_disband, adventure, team))


def _of_the_table(adventure: Adventure) -> Iterator[Action]:
    yield from (Action(verb, None, _refusal(adventure.check_fighting)) for verb in ("next", "stop"))
    yield Action("heal")
    yield Action("add", None, _refusal(roster.check_room, adventure, [1]))
    yield Action("fight", None, _refusal(scenes.check_next_fight, adventure))
