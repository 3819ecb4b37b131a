"""F3 and F5: an attack, and the exchange that settles it."""

from dataclasses import replace

from dustup.core.dice import Dice
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.hints import Hinted
from dustup.fight import losses, orders, rounds, scoring, sizes, speech
from dustup.fight.boosts import NO_BOOST, check_boost, pay_for_boost
from dustup.fight.choosing import prepared
from dustup.fight.events import Declared, Exchanged, Throw
from dustup.fight.state import Adventure, Combatant, OpenAttack

ExchangeOrder = orders.Attack | orders.Declare | orders.Defend
Pair = tuple[Combatant, Combatant]  # the attacker, then the defender


def attack(adventure: Adventure, order: orders.Attack, dice: Dice, tell: Tell) -> Adventure:
    attacker, defender = pair_for(adventure, order)
    adventure = _engage(adventure, attacker, order.say, tell).with_characters(defender.members)
    adventure = speech.speak_up(adventure, defender, "", tell)
    return _exchange(adventure, attacker.id, defender.id, dice, tell)


def declare(adventure: Adventure, order: orders.Declare, tell: Tell) -> Adventure:
    attacker, defender = pair_for(adventure, order)
    adventure = _engage(adventure, attacker, order.say, tell)
    tell(Declared("F3", attacker.who, defender.who))
    open_attacks = (*adventure.fight.open_attacks, OpenAttack(attacker.id, defender.id))
    return adventure.with_fight(replace(adventure.fight, open_attacks=open_attacks))


def defend(adventure: Adventure, order: orders.Defend, dice: Dice, tell: Tell) -> Adventure:
    (attacker, defender), fight = pair_for(adventure, order), adventure.fight
    others = tuple(other for other in fight.open_attacks if other.defender != defender.id)
    adventure = adventure.with_fight(replace(fight, open_attacks=others))
    adventure = speech.speak_up(adventure.with_characters(defender.members), attacker, "", tell)
    adventure = speech.speak_up(adventure, defender, order.say, tell)
    return _exchange(adventure, attacker.id, defender.id, dice, tell)


def pair_for(adventure: Adventure, order: ExchangeOrder) -> Pair:
    """The two, with the clichés and the boost that the order names. This makes every refusal."""
    adventure.check_fighting()
    if isinstance(order, orders.Defend):
        defender = adventure.fighter(order.defender)
        attacker = adventure.combatant(attacker_of(adventure, defender))
        defender = prepared(defender, order.using, order.boost)
    else:
        attacker, defender = adventure.fighter(order.attacker), adventure.fighter(order.defender)
        check_attack(adventure, attacker, defender)
        attacker = prepared(attacker, order.using, order.boost)
        if isinstance(order, orders.Attack):
            defender = prepared(defender, order.against, NO_BOOST)
    kinds = adventure.fight.kinds
    rolling = () if isinstance(order, orders.Declare) else defender.members
    for member in (*attacker.members, *rolling):
        check_boost(member, scoring.rolled_by(member, kinds))
    sizes.check_exchange(sizes.size((attacker, defender), kinds), adventure.rules)
    return attacker, defender


def check_attack(adventure: Adventure, attacker: Combatant, defender: Combatant) -> None:
    adventure.check_fighting()
    if attacker.side == defender.side:
        raise IllegalOrderError(f"{defender.name} is on {attacker.name}'s side. Pick an opponent.")
    rounds.check_turn(adventure, attacker)
    adventure.check_free(defender.id)


def attacker_of(adventure: Adventure, defender: Combatant) -> int:
    """Whose open attack the combatant has to answer."""
    adventure.check_fighting()
    pending = adventure.fight.pending_for.get(defender.id)
    if not isinstance(pending, OpenAttack) or pending.defender != defender.id:
        raise IllegalOrderError(
            Hinted(f"No attack on {defender.name} is open.", "`declare` opens one.")
        )
    return pending.attacker


def _engage(adventure: Adventure, attacker: Combatant, say: str, tell: Tell) -> Adventure:
    adventure = rounds.spend_turn(adventure.with_characters(attacker.members), attacker)
    return speech.speak_up(adventure, attacker, say, tell)


def _exchange(
    adventure: Adventure, attacker: int, defender: int, dice: Dice, tell: Tell
) -> Adventure:
    """The lower score loses dice from the cliché that it rolled, whoever attacked."""
    pair = adventure.combatant(attacker), adventure.combatant(defender)
    throws, winner, ties = _roll_off(adventure, pair, dice, tell)
    fight = speech.after_exchange(replace(adventure.fight, ties=ties), pair)
    adventure = adventure.with_fight(fight)
    for combatant in pair:
        adventure = _having_rolled(adventure, combatant)
    if winner:
        loser = throws[winner is throws[0]]
        adventure = losses.inflict(
            adventure, loser.who.id, loss_to(loser, winner), winner.who, tell
        )
    return adventure.with_characters(
        pay_for_boost(fight, adventure.characters[member.id], member.default(fight.kinds), tell)
        for member in (*pair[0].members, *pair[1].members)
    )


def loss_to(loser: Throw, winner: Throw) -> int:
    return scoring.damage(
        winner_inappropriate=winner.inappropriate, loser_inappropriate=loser.inappropriate
    )


def throw_both(
    adventure: Adventure, pair: Pair, dice: Dice, *, after_a_tie: bool = False
) -> tuple[Throw, Throw]:
    """F10: vengeance is spent on the first throw, even if that ties."""

    def throw(combatant: Combatant, purpose: str, against: int | None) -> Throw:
        rules, kinds = adventure.rules, adventure.fight.kinds
        avenges = combatant.avenging and not after_a_tie
        thrown = scoring.throw(
            combatant, kinds, purpose, rules, dice, vengeance=avenges, against=against
        )
        if thrown.inappropriate and speech.has_described(adventure.fight, combatant):
            return replace(thrown, explained=True)
        return thrown

    attacker, defender = pair
    return throw(attacker, "attack", None), throw(defender, "defence", attacker.id)


def _roll_off(
    adventure: Adventure, pair: Pair, dice: Dice, tell: Tell
) -> tuple[tuple[Throw, Throw], Throw | None, int]:
    """The last two throws, the winning one, and how many ties are then running."""
    rules, ties = adventure.rules, adventure.fight.ties
    while True:
        throws = throw_both(adventure, pair, dice, after_a_tie=ties > adventure.fight.ties)
        best = scoring.leaders(throws, rules)
        tell(Exchanged("F3", *throws, best[0].who if len(best) == 1 else None))
        if len(best) == 1:
            return throws, best[0], 0
        ties += 1
        if scoring.is_deadlock(ties, rules):
            return throws, scoring.break_deadlock(best, dice, tell), 0
        if rules.ties != "reroll":
            return throws, None, ties


def _having_rolled(adventure: Adventure, combatant: Combatant) -> Adventure:
    """F3, F8, F10: the clichés rolled become the ones last used, and vengeance is spent."""
    team = combatant.team
    rolled = ((member, member.default(adventure.fight.kinds)) for member in combatant.members)
    adventure = adventure.with_characters(
        replace(member, using=index, contributed=index if team else None)
        for member, index in rolled
    )
    return adventure.with_team(replace(team, vengeance=False)) if team else adventure
