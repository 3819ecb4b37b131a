"""What there is to go on in judging a position. Each side is described in the same terms.

Features are scaled to be about 1. Any change to them, or to their order, needs a new fitting.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from dustup.opponent.arrays import FAR, Floats, floats, indices, look_up, tall, wide
from dustup.opponent.evaluation.crossfire import Crossfire, crossfire
from dustup.opponent.evaluation.forces import Position
from dustup.opponent.evaluation.side_evaluation import SideEvaluation
from dustup.table.geometry import INCH

Named = Mapping[str, ArrayLike]


class Features(NamedTuple):
    """One side's. The first axis is the battle."""

    units: Floats  # by unit, then feature
    present: Floats  # by unit: 0 if it is gone, and less than 1 in a larger battle
    ties: Floats  # by objective, kind of tie, and unit
    objectives: Floats  # by objective, then feature
    shares: Floats  # of the points at stake, by objective
    totals: Floats


def features(evaluation: SideEvaluation) -> tuple[Features, Features]:
    """Ours, then theirs."""
    ours, enemy = evaluation.position, evaluation.position.as_enemy()
    out, back = crossfire(evaluation.knowledge, ours), crossfire(evaluation.knowledge, enemy)
    us = _Side(evaluation, ours, evaluation.our_claims, evaluation.our_exits)
    them = _Side(evaluation, enemy, evaluation.their_claims, evaluation.their_exits)
    return us.features(them, out, back), them.features(us, back, out)


class _Side:
    def __init__(
        self, evaluation: SideEvaluation, position: Position, claims: Floats, exits: Floats
    ) -> None:
        self._evaluation, self._position, self._exits = evaluation, position, exits
        self._table, self._rules = evaluation.knowledge.table, evaluation.knowledge.rules
        force = self._force = position.ours
        self._point = evaluation.point / evaluation.weights.objective
        self._shares = self._point * evaluation.objective_points
        self._present = np.minimum(force.standing + force.due, 1)
        real = self._present * (1 - force.dummy)
        self._escapes = self._point * evaluation.escapes(claims, exits) * real

        moves = evaluation.knowledge.marches.to_goals(indices(force.pace), indices(force.spot))
        self._to_objectives, self._to_exits = np.split(moves, [evaluation.objectives], axis=2)
        standing = tall(force.standing * real)
        steady = standing * tall(1 - force.pinned)
        self.claims = claims[:, :, : evaluation.objectives] * tall(real)
        self.on = (self._to_objectives <= 0) * steady
        self._near = (self._to_objectives <= self._rules.actions) * standing
        self.in_time = self._near * steady * tall(1 - force.activated)
        self._with_a_shot = (self._to_objectives <= self._rules.actions - 1) * steady

        self.count, self.firepower = _total(self._present), _total(force.firepower * real)
        left = _total(force.ce * (1 - force.lost) * (1 - force.dummy))
        self.strength = left / _total(force.full_ce)
        self.points = _total(force.left_for) + _total(position.theirs.worth * position.theirs.lost)
        self.hoped = _total(self._escapes)
        self.orders = _total(force.standing * (1 - force.activated))
        if self._rules.activation == "command":
            commands = _total(force.commands * force.standing) + position.our_free
            self.orders = np.minimum(self.orders, commands)

    def features(self, enemy: "_Side", out: Crossfire, back: Crossfire) -> Features:
        alone = self.on.max(1) - enemy.on.max(1)
        taking = np.where(alone, alone, self._position.holders)
        ties = self.claims, self.on, self.in_time, self._near, self._with_a_shot
        return Features(
            _stacked({**self._kit(), **self._goals(), **self._fire(enemy, out, back)}),
            self._present / np.sqrt(np.maximum(self.count + enemy.count, 1)),
            np.stack(ties, axis=1).transpose(0, 3, 1, 2),
            _stacked(self._objectives(enemy, taking)),
            self._shares,
            _stacked(self._totals(enemy, taking))[:, 0],
        )

    def _kit(self) -> Named:
        force, spots = self._force, indices(self._force.spot)
        return {
            "CE": force.ce / 3,
            "frailty": 1 / force.ce,
            "Morale": force.morale / 3,
            "shakiness": 1 / force.morale,
            "Leader": force.leader / 3,
            "weapon": force.weapon / 2,
            "small arms": force.small_arms,
            "indirect": force.indirect,
            "short range": 6 * INCH / (force.range + INCH),
            "armor": force.armor.clip(max=4) / 2,
            "armoured": force.armoured,
            "move": force.move.clip(max=16 * INCH) / (6 * INCH),
            "pinned": force.pinned,
            "activated": force.activated,
            "stalled": force.pinned * force.activated,
            "may rally": force.may_rally,
            "hidden": force.hidden,
            "unknown": force.unknown,
            "dummy": force.dummy,
            "company HQ": force.company_hq,
            "platoon HQ": force.platoon_hq,
            "commands": force.commands.clip(max=4) / 2,
            "waiting": 1 - force.standing,
            "turns to wait": (force.due - self._position.turn).clip(0, 4) / 2,
            "cover": self._table.shelter[spots] / 2,
            "high": self._table.high[spots],
        }

    def _goals(self) -> Named:
        to_objective = self._to_objectives.min(2, initial=6)
        to_exit = self._to_exits[:, :, self._exits > 0].min(2, initial=12)
        actions = self._evaluation.activations_left(self._force).clip(max=6) * self._rules.actions
        leaving = np.float32(self._exits.max(initial=0)) * self._point
        shares = wide(self._shares)
        unheld = shares * wide(self._position.holders < 1)
        return {
            "best claim": (self.claims * shares).max(2, initial=0),
            "best claim on what is not ours": (self.claims * unheld).max(2, initial=0),
            "standing on": (self.on * shares).max(2, initial=0),
            "moves to an objective": to_objective / 3,
            "nearness to one": 1 / (1 + to_objective),
            "hope of leaving": self._escapes,
            "can leave in time": leaving * (to_exit <= actions),
            "moves to an exit": leaving * to_exit / 6,
            "moves to spare": leaving * (actions - np.ceil(to_exit)).clip(0, 6) / 3,
            "bounty": self._point * self._force.worth,
        }

    def _fire(self, enemy: "_Side", out: Crossfire, back: Crossfire) -> Named:
        """What a unit draws of a foe's fire is most when it is that foe's best target."""
        focus, theirs = back.blows**3, self._position.theirs
        drawn = focus / (focus.sum(2, keepdims=True) + 1e-6) * back.blows
        return {
            "best shot": out.direct.max(2),
            "best shot after a move": out.blows.max(2),
            "best kill": out.removes.max(2),
            "best charge": out.charges.max(2) / 2,
            "best pin before they act": (out.pins * wide(1 - theirs.activated)).max(2),
            "best shot at an objective": (out.blows * wide(enemy.on.max(2, initial=0))).max(2),
            "moves to a foe": out.moves.min(2) / 4,
            "sees a blind": (out.sees * wide(theirs.hidden)).max(2),
            "sees anything": out.sees.max(2),
            "fire to come this turn": (back.blows * back.ready).sum(1) / 2,
            "the worst of it": (back.blows * back.ready).max(1),
            "fire next turn": (back.blows * back.able).sum(1) / 2,
            "and with no move": (back.direct * back.able).sum(1) / 2,
            "drawn this turn": (drawn * back.ready).sum(1),
            "drawn next turn": (drawn * back.able).sum(1),
            "pins to come": (back.pins * back.ready).sum(1),
            "kills to come": (back.removes * back.ready).sum(1),
            "a charge this turn": (back.charges * back.ready).max(1) / 2,
            "a charge next turn": (back.charges * back.able).max(1) / 2,
            "seen by an HQ": self._in_touch(),
        }

    def _in_touch(self) -> Floats:
        force, spots = self._force, indices(self._force.spot)
        hqs = force.standing * (force.company_hq + force.platoon_hq / 2)
        if not hqs.any():
            return floats(hqs)
        sight = look_up(self._table.sight, self._table.pairs(tall(spots), wide(spots)))
        return floats(((sight < FAR) * tall(hqs)).max(1))

    def _objectives(self, enemy: "_Side", taking: Floats) -> Named:
        position, lead = self._position, self.claims.sum(1) - enemy.claims.sum(1)
        return {
            "holder": position.holders,
            "holder if the turn ended": taking,
            "hope": lead / (1 + abs(lead)),  # not the regular's, so that `crowd` can be tuned
            "share": self._shares,
            "one": 1,
            "we are on it": self.on.max(1),
            "they are on it": enemy.on.max(1),
            "our best claim": self.claims.max(1),
            "their best claim": enemy.claims.max(1),
            "we can be this turn": self.in_time.max(1),
            "they can be this turn": enemy.in_time.max(1),
            "cover": self._table.best_on_objectives / 2,
            "last turn": position.turns_left == 0,
            "lateness": 1 / (1 + position.turns_left),
            "go": position.go,
        }

    def _totals(self, enemy: "_Side", taking: Floats) -> Named:
        position, rules, left = self._position, self._rules, self._position.turns_left
        scored = self._point * (position.banked + self.points - enemy.points)
        ending = scored + _total(taking * self._shares)
        hoped, edge = ending + self.hoped - enemy.hoped, self.strength - enemy.strength
        verdict = np.where(abs(ending) < 1e-4, np.sign(edge), np.sign(ending))
        seized = (taking * position.holders < 0).any(1, keepdims=True)
        final = (left == 0) * (1 - seized * (1 - position.extended) * (rules.extra_turns > 0))
        to_come = self.orders + enemy.orders
        return {
            "one": 1,
            "last turn": left == 0,
            "the turn before": left == 1,
            "lateness": 1 / (1 + left),
            "turns left": left.clip(max=8) / 6,
            "extended": position.extended,
            "no turn to follow": final,
            "go": position.go,
            "our activations": self.orders.clip(max=8) / 4,
            "their activations": enemy.orders.clip(max=8) / 4,
            "lateness in the turn": 1 / (1 + to_come),
            "lead scored": scored.clip(-3, 3),
            "lead with what is held": (scored + _total(position.holders * self._shares)).clip(
                -3, 3
            ),
            "lead if the turn ended": ending.clip(-3, 3),
            "lead hoped for": hoped.clip(-3, 3),
            "and its sign": np.tanh(4 * hoped),
            "edge in strength": edge,
            "tie break": edge / (0.05 + abs(edge)),
            "verdict": verdict,
            "verdict near": verdict * final / (1 + to_come),
            "verdict certain": verdict * final * (to_come == 0),
            "firepower": np.log((self.firepower + 0.5) / (enemy.firepower + 0.5)),
            "fewness": 2 / np.sqrt(1 + self.count + enemy.count),
            "tally each turn": rules.tally == "each_turn",
            "command": rules.activation == "command",
            "regroup in an action": rules.regroup == "action",
            "points in objectives": _total(self._shares),
            "our hopes of leaving": self.hoped,
            "their hopes of leaving": enemy.hoped,
        }


def _total(values: Floats) -> Floats:
    return floats(values.sum(1, keepdims=True))


def _stacked(named: Named) -> Floats:
    """Broadcast together, along a new last axis."""
    shape = np.broadcast_shapes(*{getattr(values, "shape", ()) for values in named.values()})
    stacked = np.empty((*shape, len(named)), dtype=np.float32, order="F")
    for place, values in enumerate(named.values()):
        stacked[..., place] = values
    return stacked
