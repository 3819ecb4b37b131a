"""F7, O4 and O9: getting dice back, and gaining new ones."""

from dataclasses import replace

from dustup.core.dice import Dice, Pool, Reading
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.hints import Hinted, WayOut
from dustup.core.text import excerpt
from dustup.fight import orders
from dustup.fight.characters import Character, Cliche, Stock, Who
from dustup.fight.events import AdvanceRolled, ConditionSet, Healed, Restocked
from dustup.fight.state import Adventure

BEST_RATING = 6  # O9


def heal(adventure: Adventure, order: orders.Heal, tell: Tell) -> Adventure:
    """What a condition holds back is reported; if it holds back everything, that is a refusal."""
    group = adventure.living(order.group)
    healed: list[Character] = []
    unmet: list[ConditionSet] = []
    for character in group:
        chosen = [character.cliche(order.cliche)] if order.cliche else range(len(character.cliches))
        if character.condition and not order.met:
            unmet.append(ConditionSet("F7", character.who, "", character.condition, "unmet"))
            chosen = []
        elif character.condition:
            tell(ConditionSet("F7", character.who, "", character.condition, "met"))
            character = replace(character, condition="")
        cliches = list(character.cliches)
        for index in chosen:
            cliche = cliches[index]
            if cliche.condition and not order.met:
                unmet.append(
                    ConditionSet("F7", character.who, cliche.name, cliche.condition, "unmet")
                )
            elif cliche.condition or cliche.dice < cliche.full:
                cliches[index] = _mended(character.who, cliche, order.dice, tell)
        healed.append(replace(character, cliches=tuple(cliches)))
    if unmet and healed == group:
        raise IllegalOrderError(
            Hinted(
                f"{unmet[0].who.name} cannot heal until this is met: {excerpt(unmet[0].text)}.",
                "Add met=yes once it is.",
                WayOut("It has been met", option="met=yes"),
            )
        )
    for event in unmet:
        tell(event)
    return adventure.with_characters(healed)


def _mended(who: Who, cliche: Cliche, dice: int | None, tell: Tell) -> Cliche:
    if cliche.condition:
        tell(ConditionSet("F7", who, cliche.name, cliche.condition, "met"))
    missing = cliche.full - cliche.dice
    gained = missing if dice is None else min(dice, missing)
    cliche = replace(cliche, dice=cliche.dice + gained, condition="")
    if gained:
        tell(Healed("F7", who, cliche.name, gained, cliche.left))
    return cliche


def set_condition(adventure: Adventure, order: orders.Condition, tell: Tell) -> Adventure:
    character = adventure.character(order.character)
    if order.cliche is None:
        tell(ConditionSet("F7", character.who, "", order.text, "set"))
        return adventure.with_character(replace(character, condition=order.text))
    index = character.cliche(order.cliche)
    cliche = replace(character.cliches[index], condition=order.text)
    tell(ConditionSet("F7", character.who, cliche.name, order.text, "set"))
    return adventure.with_character(character.with_cliche(index, cliche))


def restock(adventure: Adventure, order: orders.Restock, tell: Tell) -> Adventure:
    restocked = []
    for character in adventure.living(order.group):
        lucky, questing = (Stock(s.full, s.full) for s in (character.lucky, character.questing))
        if character.stocks:
            tell(Restocked("O4", character.who))
        restocked.append(replace(character, lucky=lucky, questing=questing))
    return adventure.with_characters(restocked)


def advance(adventure: Adventure, order: orders.Advance, dice: Dice, tell: Tell) -> Adventure:
    """O9: roll the cliché at full strength. If every die is even, it gains one for good."""
    if not adventure.fight.over:
        raise IllegalOrderError("Advancement comes after an adventure. Finish the fight first.")
    character = adventure.character(order.character)
    index = character.cliche(order.cliche)
    cliche = character.cliches[index]
    if not 0 < cliche.full < BEST_RATING:
        raise IllegalOrderError(
            f"{character.name}'s {cliche.name} is rated {cliche.full}, "
            f"and only a cliché of 1 to {BEST_RATING - 1} dice can advance."
        )
    roller = character.id, character.name, character.side
    roll = dice.roll(
        Pool(*roller, "advancement", cliche.full, Reading.ODDS, cliche.faces, cliche.name)
    )
    gain = int(roll.score == 0)
    cliche = replace(cliche, dice=cliche.dice + gain, full=cliche.full + gain)
    tell(AdvanceRolled("O9", roll, cliche.full, gains=bool(gain)))
    return adventure.with_character(character.with_cliche(index, cliche))
