"""F3 and F5: an attack, and the exchange that settles it."""

from dataclasses import replace

from dustup.core.dice import Dice
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.fight import losses, orders, rounds, scoring, speech
from dustup.fight.characters import Boost
from dustup.fight.choosing import prepared
from dustup.fight.events import Declared, Exchanged, Throw
from dustup.fight.state import Campaign, Combatant, OpenAttack
from dustup.fight.wounds import pay_for_boost


def attack(campaign: Campaign, order: orders.Attack, dice: Dice, tell: Tell) -> Campaign:
    campaign, attacker, defender = _engage(campaign, order, tell)
    campaign = campaign.with_characters(prepared(defender, order.against, Boost()))
    campaign = speech.speak_up(campaign, defender, "", tell)
    return exchange(campaign, attacker.id, defender.id, dice, tell)


def declare(campaign: Campaign, order: orders.Declare, tell: Tell) -> Campaign:
    campaign, attacker, defender = _engage(campaign, order, tell)
    for member in campaign.combatant(attacker.id).members:
        scoring.check_boost(member, member.cliches[member.default(campaign.fight.kinds)])
    tell(Declared("F3", attacker.who, defender.who))
    open_attacks = (*campaign.fight.open_attacks, OpenAttack(attacker.id, defender.id))
    return campaign.with_fight(replace(campaign.fight, open_attacks=open_attacks))


def defend(campaign: Campaign, order: orders.Defend, dice: Dice, tell: Tell) -> Campaign:
    campaign.check_fighting()
    defender, fight = campaign.fighter(order.defender), campaign.fight
    answered = next((a for a in fight.open_attacks if a.defender == defender.id), None)
    if answered is None:
        raise IllegalOrderError(f"No attack on {defender.name} is open. `declare` opens one.")
    others = tuple(other for other in fight.open_attacks if other != answered)
    campaign = campaign.with_fight(replace(fight, open_attacks=others))
    campaign = campaign.with_characters(prepared(defender, order.using, order.boost))
    campaign = speech.speak_up(campaign, campaign.combatant(answered.attacker), "", tell)
    campaign = speech.speak_up(campaign, defender, order.say, tell)
    return exchange(campaign, answered.attacker, defender.id, dice, tell)


def _engage(
    campaign: Campaign, order: orders.Attack | orders.Declare, tell: Tell
) -> tuple[Campaign, Combatant, Combatant]:
    campaign.check_fighting()
    attacker, defender = campaign.fighter(order.attacker), campaign.fighter(order.defender)
    if attacker.side == defender.side:
        raise IllegalOrderError(f"{defender.name} is on {attacker.name}'s side. Pick an opponent.")
    campaign = rounds.take_turn(campaign, attacker)
    campaign.check_free(defender.id)
    attacker = campaign.combatant(attacker.id)
    campaign = campaign.with_characters(prepared(attacker, order.using, order.boost))
    return speech.speak_up(campaign, attacker, order.say, tell), attacker, defender


def exchange(campaign: Campaign, attacker: int, defender: int, dice: Dice, tell: Tell) -> Campaign:
    """The lower score loses dice from the cliché that it rolled, whoever attacked."""
    pair = campaign.combatant(attacker), campaign.combatant(defender)
    throws, winner, ties = _roll_off(campaign, *pair, dice, tell)
    campaign = campaign.with_fight(replace(campaign.fight, ties=ties))
    for combatant in pair:
        campaign = _having_rolled(campaign, combatant)
    if winner:
        loser = throws[winner is throws[0]]
        loss = scoring.damage(
            winner_inappropriate=winner.inappropriate, loser_inappropriate=loser.inappropriate
        )
        campaign = losses.inflict(campaign, loser.who.id, loss, winner.who, tell)
    for member in (*pair[0].members, *pair[1].members):
        campaign = pay_for_boost(campaign, member.id, member.default(campaign.fight.kinds), tell)
    return campaign


def _roll_off(
    campaign: Campaign, attacker: Combatant, defender: Combatant, dice: Dice, tell: Tell
) -> tuple[tuple[Throw, Throw], Throw | None, int]:
    """The last two throws, the winning one, and how many ties are then running."""
    rules, kinds, ties = campaign.rules, campaign.fight.kinds, campaign.fight.ties
    avenging = {c.id for c in (attacker, defender) if c.team and c.team.vengeance}
    while True:
        throws = (
            scoring.throw(
                attacker, kinds, "attack", rules, dice, vengeance=attacker.id in avenging
            ),
            scoring.throw(
                defender,
                kinds,
                "defence",
                rules,
                dice,
                vengeance=defender.id in avenging,
                against=attacker.id,
            ),
        )
        best = scoring.leaders(throws, rules)
        tell(Exchanged("F3", *throws, best[0].who if len(best) == 1 else None))
        if len(best) == 1:
            return throws, best[0], 0
        ties += 1
        if scoring.is_deadlock(ties, rules):
            return throws, scoring.break_deadlock(best, dice, tell), 0
        if rules.ties != "reroll":
            return throws, None, ties
        avenging.clear()  # F10: spent even on a tie


def _having_rolled(campaign: Campaign, combatant: Combatant) -> Campaign:
    """F3, F8, F10: the clichés rolled become the ones last used, and vengeance is spent."""
    team = combatant.team
    rolled = ((member, member.default(campaign.fight.kinds)) for member in combatant.members)
    campaign = campaign.with_characters(
        replace(member, using=index, contributed=index if team else None)
        for member, index in rolled
    )
    return campaign.with_team(replace(team, vengeance=False)) if team else campaign
