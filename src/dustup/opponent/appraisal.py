"""The exact odds of a shot, a charge and a rally, turned into worth gained and lost."""

from functools import lru_cache
from typing import NamedTuple

from dustup.battle.charging import Nerve, melee_exchange, roll_nerve
from dustup.battle.rallying import roll_rally
from dustup.battle.rules import BattleRules, Weapon
from dustup.battle.shooting import FireResult
from dustup.battle.state import Unit
from dustup.core.events import unheard
from dustup.odds.battle import shot_spread
from dustup.odds.branches import branches
from dustup.opponent.weights import Weights

Ratings = tuple[int, int, int, int]  # CE, Morale, weapon dice, armor

_MOST_DICE = 12  # larger pools are judged in proportion, which bounds the work
_KEPT = 20_000


def ratings(unit: Unit) -> Ratings:
    return unit.ce, unit.morale, unit.weapon.dice, unit.armor


class ShotValue(NamedTuple):
    harm: float  # the worth that the target can expect to lose
    pins: float  # the chance
    removes: float


class ChargeValue(NamedTuple):
    gain: float  # the target's expected loss, less the charger's
    goes: float  # the chance that the charger moves
    wins: float  # that there is a melee and it wins
    dislodges: float  # that the target is removed or falls back


class Chances:
    """The referee's odds under one set of rules, kept once they are known."""

    def __init__(self, rules: BattleRules) -> None:
        self.rules = rules
        self.shot = lru_cache(_KEPT)(self._shot)
        self.nerve = lru_cache(_KEPT)(self._nerve)
        self.melee = lru_cache(_KEPT)(self._melee)
        self.rally = lru_cache(_KEPT)(self._rally)

    def _shot(self, attack: int, ce: int, bonus: int, morale: int) -> dict[FireResult, float]:
        return shot_spread(_unit(ce=attack), _unit(ce=ce, morale=morale), bonus, self.rules)

    def _nerve(self, charger: int, target: int) -> dict[Nerve, float]:
        units = _unit(morale=charger), _unit(morale=target)
        return branches(lambda dice: roll_nerve(*units, dice, unheard))

    def _melee(self, charger: int, target: int) -> dict[tuple[int, int], float]:
        if not charger or not target:
            return {(charger, target): 1.0}
        a, b = _unit(ce=charger), _unit(ce=target)
        step = branches(lambda d: tuple(u.ce for u in melee_exchange(a, b, self.rules, d, unheard)))
        tie = step.pop((charger, target), 0)
        out: dict[tuple[int, int], float] = {}
        for s, p in step.items():
            for e, q in self.melee(*s).items():
                out[e] = out.get(e, 0) + p * q / (1 - tie)
        return out

    def _rally(self, leader: int, morale: int) -> float:
        unit = _unit(leader=leader, morale=morale)
        return branches(lambda dice: roll_rally(unit, self.rules, dice, unheard)).get(True, 0.0)


class Appraisal:
    def __init__(self, chances: Chances, weights: Weights) -> None:
        self._chances = chances
        self._weights = weights
        self.worth = lru_cache(_KEPT)(self._worth)
        self.shot = lru_cache(_KEPT)(self._shot)
        self.charge = lru_cache(_KEPT)(self._charge)

    def _worth(self, unit: Ratings) -> float:
        (ce, morale, weapon, armor), w = unit, self._weights
        if ce <= 0 or morale <= 0:
            return 0.0
        body = w.presence + ce + w.weapon * weapon + w.armor * armor
        return body * morale / (morale + w.nerve)

    def _shot(self, attack: int, target: Ratings, cover: int) -> ShotValue:
        """`attack` is the shooter's CE and weapon dice together."""
        ce, morale, weapon, armor = target
        attack, judged_ce, bonus = _in_proportion(attack, ce, cover + armor)
        judged_morale = min(morale, _MOST_DICE)
        left = pins = removes = 0.0
        for result, chance in self._chances.shot(attack, judged_ce, bonus, judged_morale).items():
            if not (result.ce and result.morale):
                removes += chance
                continue
            after = ce - judged_ce + result.ce, morale - judged_morale + result.morale
            left += chance * self.worth((*after, weapon, armor))
            pins += chance * result.forced_back
        return ShotValue(self.worth(target) - left, pins, removes)

    def _charge(self, charger: Ratings, target: Ratings) -> ChargeValue:
        """A target that falls back is taken to get away, as it does unless something stops it."""
        nerve = self._chances.nerve(min(charger[1], _MOST_DICE), min(target[1], _MOST_DICE))
        ours, theirs = _in_proportion(charger[0], target[0])
        gain = wins = 0.0
        for (we_keep, they_keep), chance in self._chances.melee(ours, theirs).items():
            gain += chance * (
                self._loss(target, they_keep, theirs) - self._loss(charger, we_keep, ours)
            )
            wins += chance * bool(we_keep)
        stands, falls_back = nerve["stands"], nerve["falls back"]
        return ChargeValue(
            stands * gain, stands + falls_back, stands * wins, stands * wins + falls_back
        )

    def _loss(self, unit: Ratings, kept: int, of: int) -> float:
        """In a melee. A survivor counts the die that it will soon have back."""
        ce = unit[0] * min(kept + 1, of) // of if kept else 0
        return self.worth(unit) - self.worth((ce, *unit[1:]))

    def rally(self, unit: Unit) -> float:
        chance = self._chances.rally(*_in_proportion(unit.leader, unit.morale))
        ce, morale, weapon, armor = now = ratings(unit)
        return chance * (self.worth((ce, morale + 1, weapon, armor)) - self.worth(now))


def _in_proportion(*pools: int) -> tuple[int, ...]:
    largest = max(*pools, _MOST_DICE)
    return tuple(-(-pool * _MOST_DICE // largest) for pool in pools)


def _unit(*, ce: int = 1, morale: int = 1, leader: int = 1) -> Unit:
    """A unit that is only its dice."""
    return Unit(0, "", "", ce, morale, leader, Weapon("", 0))
