"""What a combatant rolls, what it scores, and who wins: F3, F5, F8, F10, F11 and O2 to O8."""

from collections.abc import Sequence
from dataclasses import replace

from dustup.core.dice import Dice, Modifier, Pool, Reading, Roll
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.exchange import highest
from dustup.core.text import counted, n_dice, quoted
from dustup.fight.characters import Character, Cliche
from dustup.fight.events import DeadlockBroken, Throw
from dustup.fight.rules import FightRules
from dustup.fight.state import Combatant

DEADLOCK = 100  # O6: ties running

_READINGS = {"sum": Reading.TOTAL, "highest": Reading.HIGHEST, "evens": Reading.EVENS}


def pool_of(character: Character, cliche: Cliche, purpose: str, rules: FightRules) -> Pool:
    """A cliché's current dice, with whatever the character has readied (O2 to O4)."""
    check_boost(character, cliche)
    boost = character.boost
    modifiers = (
        Modifier("brevet", cliche.brevet),
        Modifier("no tools", 0 if boost.tools else -(cliche.left // 2)),
        Modifier("gear", boost.gear),
        Modifier("pump", boost.pump * (2 if cliche.double_pump else 1)),
        Modifier("lucky shots", boost.lucky),
        Modifier("questing dice", boost.questing),
    )
    return Pool(
        roller=character.id,
        name=character.name,
        side=character.side,
        purpose=purpose,
        dice=cliche.dice + sum(modifier.dice for modifier in modifiers),
        reading=_READINGS[rules.scoring],
        faces=cliche.faces,
        cliche=cliche.name,
        modifiers=tuple(modifier for modifier in modifiers if modifier.dice),
        breakthroughs=rules.breakthroughs,
    )


def check_boost(character: Character, cliche: Cliche) -> None:
    boost, name = character.boost, character.name
    if boost.pump > cliche.left:
        has = f"{name}'s {cliche.name} has {n_dice(cliche.left)} to pump"
    elif boost.lucky > character.lucky.left:
        has = f"{name} has {counted(character.lucky.left, 'lucky shot')}"
    elif boost.questing > character.questing.left:
        has = f"{name} has {counted(character.questing.left, 'questing die', 'questing dice')}"
    else:
        return
    raise IllegalOrderError(f"{has}. Ask for fewer; `boost {quoted(name)}` clears a readied boost.")


def pools_of(
    combatant: Combatant,
    kinds: tuple[str, ...],
    purpose: str,
    rules: FightRules,
    *,
    vengeance: bool,
) -> list[Pool]:
    """F8: one pool for each standing member, in the order they were named."""
    pools = [pool_of(m, m.cliches[m.default(kinds)], purpose, rules) for m in combatant.members]
    if combatant.team and rules.teams == "sixes":
        leader = combatant.team.leader
        return [_rulebook_pool(pool, pool.roller == leader, vengeance) for pool in pools]
    if vengeance and rules.vengeance == "die":
        return [replace(pool, needs_best=True) for pool in pools]
    return pools


def _rulebook_pool(pool: Pool, leads: bool, vengeance: bool) -> Pool:
    """O5: helpers count only their sixes, and vengeance doubles the leader's dice."""
    if not leads:
        return replace(pool, reading=Reading.SIXES)
    if not vengeance:
        return pool
    doubled = (*pool.modifiers, Modifier("vengeance", pool.dice))
    return replace(pool, dice=2 * pool.dice, modifiers=doubled)


def throw(
    combatant: Combatant,
    kinds: tuple[str, ...],
    purpose: str,
    rules: FightRules,
    dice: Dice,
    *,
    vengeance: bool = False,
    against: int | None = None,
) -> Throw:
    pools = pools_of(combatant, kinds, purpose, rules, vengeance=vengeance)
    rolls = tuple(dice.roll(replace(pool, against=against)) for pool in pools)
    scores = [roll.score for roll in rolls]
    bonus = _vengeance_bonus(rolls, rules) if vengeance else None
    score = (max(scores) if rules.scoring == "highest" else sum(scores)) + (bonus or 0)
    return Throw(combatant.who, rolls, score, bonus, is_inappropriate(combatant, kinds))


def _vengeance_bonus(rolls: Sequence[Roll], rules: FightRules) -> int:
    """F10: the highest roll counts twice."""
    if rules.teams == "sixes":
        return 0
    return max(roll.best if rules.vengeance == "die" else roll.score for roll in rolls)


def is_inappropriate(combatant: Combatant, kinds: tuple[str, ...]) -> bool:
    """F11: a team is inappropriate only if every standing member's cliché is."""
    return not any(m.cliches[m.default(kinds)].suits(kinds) for m in combatant.members)


def damage(*, winner_inappropriate: bool, loser_inappropriate: bool) -> int:
    """F5: three dice when an inappropriate cliché beats an appropriate one, else one."""
    return 3 if winner_inappropriate and not loser_inappropriate else 1


def leaders(throws: Sequence[Throw], rules: FightRules) -> list[Throw]:
    """Those with the best score. O7: under goliath, those of them who rolled fewest dice."""
    best = [throws[i] for i in highest([throw.score for throw in throws])]
    if rules.ties == "goliath":
        return [best[i] for i in highest([-throw.dice for throw in best])]
    return best


def is_deadlock(ties_running: int, rules: FightRules) -> bool:
    return rules.scoring == "highest" and ties_running >= DEADLOCK


def break_deadlock(tied: Sequence[Throw], dice: Dice, tell: Tell) -> Throw:
    """O6: the larger pool wins, and equal pools roll one die each until they differ."""
    tied = [tied[i] for i in highest([throw.dice for throw in tied])]
    rolled: list[Roll] = []
    while len(tied) > 1:
        pools = [throw.rolls[0].pool for throw in tied]
        rolls = [
            dice.roll(Pool(p.roller, p.name, p.side, "tie-break", 1, Reading.TOTAL)) for p in pools
        ]
        rolled += rolls
        tied = [tied[i] for i in highest([roll.score for roll in rolls])]
    tell(DeadlockBroken("O6", tied[0].who, tuple(rolled)))
    return tied[0]
