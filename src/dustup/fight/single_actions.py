"""F16 and F17: one roll settles it. Neither uses an attack, vengeance or the cliché last used."""

from dataclasses import replace
from itertools import count

from dustup.core.dice import Dice, Reading
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.fight import orders, scoring, speech
from dustup.fight.brevets import BREVET_DICE, brevetted
from dustup.fight.characters import Boost, Character
from dustup.fight.choosing import with_choices
from dustup.fight.events import Checked, Contested
from dustup.fight.state import Campaign, Combatant
from dustup.fight.wounds import pay_for_boost


def contest(campaign: Campaign, order: orders.Contest, dice: Dice, tell: Tell) -> Campaign:
    entrants = _entrants(campaign, order)
    campaign = speech.announce(campaign, None, order.say, tell)
    rollers = with_choices([m for entrant in entrants for m in entrant.members], order.using)
    if order.brevet:
        unfit = {c.id for name in order.borrowers for c in campaign.group(name)}
        rollers = brevetted(campaign, rollers, order.brevet, unfit, tell)
    elif order.borrowers:
        raise IllegalOrderError("Name the cliché on loan too, with brevet=NAME.")
    by_id = {roller.id: roller for roller in rollers}
    _roll_until_one_leads(
        campaign,
        [replace(e, members=tuple(by_id[m.id] for m in e.members)) for e in entrants],
        dice,
        tell,
    )
    for roller in rollers:
        index = roller.default(campaign.fight.kinds)
        if order.brevet and roller.cliches[index].brevet:
            campaign, index = _free_dice_first(campaign, roller, index)
        campaign = pay_for_boost(campaign, roller.id, index, tell)
    return campaign


def _entrants(campaign: Campaign, order: orders.Contest) -> list[Combatant]:
    entrants = [campaign.combatant(campaign.named(name).id) for name in order.entrants]
    rollers = [member for entrant in entrants for member in entrant.members]
    if len(entrants) < 2 or len({roller.id for roller in rollers}) < len(rollers):
        raise IllegalOrderError("A contest needs two or more characters or teams, each named once.")
    for roller in rollers:
        campaign.check_can_roll(roller)
    campaign.check_free(*(entrant.id for entrant in entrants))
    return entrants


def _roll_until_one_leads(
    campaign: Campaign, entrants: list[Combatant], dice: Dice, tell: Tell
) -> None:
    rules, kinds = campaign.rules, campaign.fight.kinds
    for ties in count(1):
        throws = tuple(scoring.throw(e, kinds, "contest", rules, dice) for e in entrants)
        best = scoring.leaders(throws, rules)
        tied = tuple(throw.who for throw in best)
        tell(Contested("F16", throws, tied))
        if len(best) == 1:
            return
        if scoring.is_deadlock(ties, rules):
            scoring.break_deadlock(best, dice, tell)
            return
        entrants = [entrant for entrant in entrants if entrant.who in tied]


def _free_dice_first(campaign: Campaign, roller: Character, index: int) -> tuple[Campaign, int]:
    """F18, O3: a pump comes out of this contest's brevet dice before the cliché's own."""
    boost = replace(roller.boost, pump=max(0, roller.boost.pump - BREVET_DICE))
    own = replace(campaign.characters[roller.id], boost=boost)
    return campaign.with_character(own), 0 if roller.cliches[index].loan else index


def check(campaign: Campaign, order: orders.Check, dice: Dice, tell: Tell) -> Campaign:
    """F17: a total, whatever the scoring, and never with brevet dice."""
    character = campaign.character(order.character)
    campaign.check_free(character.id)
    index = character.usable(order.cliche)
    cliche = character.cliches[index]
    if cliche.loan:
        raise IllegalOrderError(f"{cliche.name} is on loan, and cannot roll against a number.")
    if order.boost != Boost():
        character = replace(character, boost=order.boost)
    campaign = speech.announce(campaign.with_character(character), character.who, order.say, tell)
    pool = scoring.pool_of(character, replace(cliche, brevet=0), "check", campaign.rules)
    roll = dice.roll(replace(pool, reading=Reading.TOTAL))
    tell(Checked("F17", roll, order.target, meets(roll.score, order.target)))
    return pay_for_boost(campaign, character.id, index, tell)


def meets(total: int, target: int) -> bool:
    return total >= target
