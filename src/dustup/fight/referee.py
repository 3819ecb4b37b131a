"""The one way in which a fight changes: `apply(campaign, order, dice)`."""

from dustup.core.dice import Dice
from dustup.core.events import Event, Tell
from dustup.fight import (
    attacks,
    brevets,
    choosing,
    corrections,
    healing,
    losses,
    orders,
    roster,
    rounds,
    scenes,
    single_actions,
    speech,
    teams,
)
from dustup.fight.state import Campaign


def apply(
    campaign: Campaign, order: orders.FightOrder, dice: Dice
) -> tuple[Campaign, tuple[Event, ...]]:
    events: list[Event] = []
    campaign = _carry_out(campaign, order, dice, events.append)
    return _follow_through(campaign, events.append), tuple(events)


def _follow_through(campaign: Campaign, tell: Tell) -> Campaign:
    """All that happens by itself after an order."""
    campaign = losses.settle_without_asking(campaign, tell)
    campaign = teams.take_stock(campaign, tell)
    campaign = scenes.end_if_decided(campaign, tell)
    return rounds.next_round_if_due(campaign, tell)


def _carry_out(campaign: Campaign, order: orders.FightOrder, dice: Dice, tell: Tell) -> Campaign:
    match order:
        case orders.Attack():
            return attacks.attack(campaign, order, dice, tell)
        case orders.Declare():
            return attacks.declare(campaign, order, tell)
        case orders.Defend():
            return attacks.defend(campaign, order, dice, tell)
        case orders.Pass():
            return rounds.pass_turn(campaign, order, tell)
        case orders.NextRound():
            return rounds.next_round(campaign, tell)
        case orders.Use():
            return choosing.use(campaign, order, tell)
        case orders.Ready():
            return choosing.ready(campaign, order, tell)
        case orders.Rule():
            return choosing.rule(campaign, order, tell)
        case orders.FormTeam():
            return teams.form(campaign, order, tell)
        case orders.Volunteer() | orders.Assign():
            return losses.choose(campaign, order, tell)
        case orders.StandingOrders():
            return losses.leave_orders(campaign, order, tell)
        case orders.Disband():
            return teams.disband(campaign, order, tell)
        case orders.Leave():
            return teams.leave(campaign, order, tell)
        case orders.Contest():
            return single_actions.contest(campaign, order, dice, tell)
        case orders.Check():
            return single_actions.check(campaign, order, dice, tell)
        case orders.Brevet():
            return brevets.grant(campaign, order, tell)
        case orders.NextFight():
            return scenes.next_fight(campaign, order, tell)
        case orders.Scene():
            return scenes.set_scene(campaign, order, tell)
        case orders.Stop():
            return scenes.stop(campaign, tell)
        case orders.Fate():
            return scenes.settle_fate(campaign, order, tell)
        case orders.Heal():
            return healing.heal(campaign, order, tell)
        case orders.Condition():
            return healing.set_condition(campaign, order, tell)
        case orders.Restock():
            return healing.restock(campaign, order, tell)
        case orders.Advance():
            return healing.advance(campaign, order, dice, tell)
        case orders.Add():
            return roster.add(campaign, order, tell)
        case orders.Join():
            return roster.join(campaign, order, tell)
        case orders.Bench():
            return roster.bench(campaign, order, tell)
        case orders.Hide() | orders.Reveal():
            return roster.set_secrecy(campaign, order, tell)
        case orders.Correct():
            return corrections.correct(campaign, order, tell)
        case orders.Rename():
            return corrections.rename(campaign, order, tell)
        case orders.Say():
            return speech.say(campaign, order, tell)
        case orders.Narrate():
            return speech.narrate(campaign, order, tell)
        case orders.Reword():
            return speech.reword(campaign, order, tell)
