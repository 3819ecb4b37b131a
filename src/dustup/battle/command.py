"""B24: HQs, and the commands with which they activate units."""

from collections.abc import Iterator
from typing import NamedTuple

from dustup.battle.events import Commanded, CommandRolled, CommandsGained
from dustup.battle.refusing import refuse
from dustup.battle.sight import sees, why_unseen
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.dice import Dice, Pool
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.exchange import winner
from dustup.core.names import fold
from dustup.core.records import replace

NOBODY = "nobody"  # as `by=`, for the free activation


class Command(NamedTuple):
    hq: Unit
    of_platoon: bool


def is_in_force(battle: Battle) -> bool:
    return battle.scenario.rules.activation == "command"


def company_hqs(battle: Battle, side: str) -> list[Unit]:
    """With none left, the best Leader serves. Among equals, a blind is the last choice."""
    units = sorted(battle.standing(side), key=lambda unit: unit.blind * unit.hidden)
    hqs = [unit for unit in units if unit.hq == "company"]
    return hqs or sorted(units, key=lambda unit: -unit.leadership(battle.rules))[:1]


def command_pools(battle: Battle, *, implied: bool) -> list[Pool]:
    hqs = (hq for side in battle.scenario.sides for hq in company_hqs(battle, side))
    return [hq.pool("command", hq.leadership(battle.rules), implied=implied) for hq in hqs]


def roll_commands(battle: Battle, dice: Dice, tell: Tell, *, implied: bool) -> tuple[Battle, str]:
    """And the side that wins the initiative by them."""
    rules = battle.rules
    sides = [side for side in battle.scenario.sides if battle.standing(side)]
    hqs = [hq for side in sides for hq in company_hqs(battle, side)]
    pools = command_pools(battle, implied=implied)
    won = None
    while won is None:
        rolls = tuple(map(dice.roll, pools))
        scores = [sum(roll.score for roll in rolls if roll.pool.side == side) for side in sides]
        won = winner(scores) if len(sides) > 1 else 0
        tell(CommandRolled("B24", rolls, None if won is None else sides[won]))
    for hq, roll in zip(hqs, rolls, strict=True):
        commands = max(roll.score, rules.least_commands)
        tell(CommandsGained("B24", hq.name, commands))
        battle = battle.with_units(replace(hq, commands=commands))
    free = rules.free_activations
    return replace(battle, free_activations=(free, free)), sides[won]


def command_for(battle: Battle, unit: Unit) -> Command | None:
    return next(commands_for(battle, unit), None)


def commands_for(battle: Battle, unit: Unit) -> Iterator[Command]:
    """Those that reach the unit: its platoon's first, since that is good for fewer."""
    commands = [each for hq in battle.standing(unit.side) for each in _held_for(hq, unit)]
    commands.sort(key=lambda each: (not each.of_platoon, -each.hq.commands))
    return (c for c in commands if c.hq.id == unit.id or sees(battle, c.hq, unit))


def commanders(battle: Battle, unit: Unit) -> list[str]:
    """The HQs that could activate it, beginning with the one that would."""
    if not is_in_force(battle) or unit.activated or not unit.standing:
        return []
    return list(dict.fromkeys(each.hq.name for each in commands_for(battle, unit)))


def _held_for(hq: Unit, unit: Unit) -> list[Command]:
    """A blind is under no platoon, or that would tell it from a dummy."""
    platoon = hq.platoon_commands > 0 and unit.under == hq.name and not unit.hidden
    company = hq.commands > 0 and (unit.hq != "company" or unit.id == hq.id)
    return [Command(hq, True)] * platoon + [Command(hq, False)] * company


def free_left(battle: Battle, side: str) -> int:
    return battle.free_activations[battle.scenario.sides.index(side)]


def can_reach(battle: Battle, unit: Unit) -> bool:
    """Whether there is any means of activating it."""
    if not is_in_force(battle) or free_left(battle, unit.side):
        return True
    return command_for(battle, unit) is not None


def pay_for(battle: Battle, unit: Unit, by: str | None, tell: Tell) -> Battle:
    """Spend a command on activating the unit, or else the side's free activation."""
    command = command_for(battle, unit) if by is None else _named(battle, unit, by)
    if command is None:
        refuse(_why_not_free(battle, unit.side))
        left = free_left(battle, unit.side) - 1
        tell(Commanded("B24", unit.name, None, left))
        return _with_free(battle, unit.side, left)
    hq = command.hq
    if command.of_platoon:
        hq = replace(hq, platoon_commands=hq.platoon_commands - 1)
    else:
        hq = replace(hq, commands=hq.commands - 1)
    tell(Commanded("B24", unit.name, hq.name, hq.commands + hq.platoon_commands))
    return battle.with_units(hq)


def _named(battle: Battle, unit: Unit, by: str) -> Command | None:
    if is_nobody(battle, by):
        return None
    hq = battle.unit(by, unit.side)
    if hq.side != unit.side or not (held := _held_for(hq, unit)):
        raise IllegalOrderError(f"{hq.name} has no command that it can spend on {unit.name}.")
    refuse(None if hq.id == unit.id else why_unseen(battle, hq, unit))
    return held[0]


def is_nobody(battle: Battle, by: str) -> bool:
    return fold(by) in (NOBODY, "none", "free") and not battle.scenario.names.has(by)


def _why_not_free(battle: Battle, side: str) -> str | None:
    return None if free_left(battle, side) else f"{side} has no free activation left this turn."


def _with_free(battle: Battle, side: str, left: int) -> Battle:
    first, second = (left if s == side else free_left(battle, s) for s in battle.scenario.sides)
    return replace(battle, free_activations=(first, second))


def roll_for_platoon(battle: Battle, unit: Unit, dice: Dice, tell: Tell, implied: bool) -> Battle:
    """A platoon HQ that is activated rolls for commands of its own."""
    if unit.hq != "platoon":
        return battle
    roll = dice.roll(unit.pool("platoon command", unit.leader, implied=implied))
    tell(CommandsGained("B24", unit.name, roll.score, roll))
    return battle.with_units(replace(unit, platoon_commands=roll.score))
