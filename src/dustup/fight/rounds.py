"""F2: whose go it is, and when a round ends."""

from dataclasses import replace

from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.text import listed
from dustup.fight import orders, speech
from dustup.fight.events import Passed, RoundBegan
from dustup.fight.state import Campaign, Combatant


def may_act(campaign: Campaign) -> list[Combatant]:
    """Those who could attack or pass now."""
    waiting = campaign.yet_to_act()
    in_turn = waiting[:1] if campaign.rules.order == "fixed" else waiting
    return [combatant for combatant in in_turn if not campaign.hold_up(combatant.id)]


def take_turn(campaign: Campaign, combatant: Combatant) -> Campaign:
    """Spend the combatant's one attack of the round."""
    campaign.check_free(combatant.id)
    waiting = campaign.yet_to_act()
    if combatant.acted:
        names = listed((other.name for other in waiting), most=10)
        rest = f"Yet to act: {names}." if names else "The round waits on an open attack or loss."
        raise IllegalOrderError(
            f"{combatant.name} has acted this round. {rest} `next` starts a new round."
        )
    if campaign.rules.order == "fixed" and waiting[0].id != combatant.id:
        raise IllegalOrderError(f"The order is fixed, and {waiting[0].name} goes next.")
    # Marking every member keeps the mark on each, whatever becomes of the team.
    ids = combatant.team.members if combatant.team else (combatant.id,)
    return campaign.with_characters(replace(campaign.characters[id], acted=True) for id in ids)


def pass_turn(campaign: Campaign, order: orders.Pass, tell: Tell) -> Campaign:
    campaign.check_fighting()
    combatant = campaign.fighter(order.combatant)
    campaign = speech.announce(take_turn(campaign, combatant), combatant.who, order.say, tell)
    tell(Passed("F2", combatant.who))
    return campaign


def next_round(campaign: Campaign, tell: Tell) -> Campaign:
    campaign.check_fighting()
    fight = replace(campaign.fight, round=campaign.fight.round + 1)
    tell(RoundBegan("F2", fight.round))
    rested = (
        replace(character, acted=False) for character in campaign.characters if character.acted
    )
    return campaign.with_characters(rested).with_fight(fight)


def next_round_if_due(campaign: Campaign, tell: Tell) -> Campaign:
    fight = campaign.fight
    if fight.over or fight.open_attacks or fight.losses or campaign.yet_to_act():
        return campaign
    return next_round(campaign, tell)
