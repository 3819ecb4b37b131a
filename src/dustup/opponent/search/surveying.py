"""The chance of winning after each of some hundreds of plans, from a few dozen sketches a unit.

Where a unit ends up and what its attack does are judged apart, and then added together.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from dustup.opponent.arrays import Floats, Indices, down, floats, indices, picked, tall, wide
from dustup.opponent.evaluation.win_chance import chance_of, judge
from dustup.opponent.search.options import Choice
from dustup.opponent.search.scores import ATTACKS, HOLD, LEAVE, NEVER, Scores
from dustup.opponent.search.sketches import Sketches

_WHEN_AHEAD, _WHEN_BEHIND = 0.005, 0.0008  # the least that a die of doubt costs
_SPOTS, _ATTACKS = 48, 6  # looked at, for each unit
_ENDINGS = 5  # of an attack: the first is that nothing comes of it


def cost_of_doubt(deference: float, chance: Floats | float) -> Floats:
    """It shrinks with what is left to play for, so that a side that is losing clutches at straws.

    One that has all but won does not, as those would be the judgement's own errors.
    """
    least = np.where(chance > 0.5, _WHEN_AHEAD, _WHEN_BEHIND)
    return floats(np.maximum(deference * 4 * chance * (1 - chance), least))


def survey(choice: Choice, deference: float) -> Floats:
    """In the shape of the plans' scores, with NEVER for those that were not looked at."""
    scores, spare = choice.scores.all, choice.scores.spare
    aims = ATTACKS + (-scores[:, ATTACKS:].max(2)).argsort(axis=1, kind="stable")[:, :_ATTACKS]
    from_where = picked(scores.argmax(2), aims)
    columns = _worth_a_look(choice.scores, from_where)

    stays = np.full(scores.shape[::2], NEVER)
    rows, looked = np.nonzero(picked(scores[:, HOLD], columns) > NEVER)
    stays[rows, columns[rows, looked]] = _standing_at(choice, rows, columns[rows, looked])
    rally = _rallying(choice, stays[:, :1])

    chances = np.full_like(scores, NEVER)
    chances[:, HOLD] = stays + rally * (spare >= 1)
    rows, ranks = np.nonzero(picked(scores.max(2), aims) > NEVER)
    if len(rows):
        own = rows, aims[rows, ranks], from_where[rows, ranks]
        chances[own[:2]] = _attacking(choice, *own, stays[rows]) + (rally * (spare >= 2))[rows]
    if len(rows := np.flatnonzero(scores[:, LEAVE].max(1) > NEVER)):
        chances[rows, LEAVE] = _leaving(choice, rows)[:, None]
    doubts = np.where(scores > NEVER, choice.doubts, 0)
    merits = chances - tall(cost_of_doubt(deference, stays[:, :1])) * doubts
    return np.where(scores > NEVER, merits, NEVER)


def _worth_a_look(scores: Scores, from_where: Indices) -> Indices:
    """The best spots for anything, for standing on, and for each goal, in turn."""
    values, holding = scores.values, scores.all[:, HOLD]
    for_goals = (holding[:, :, None] + 3 * values.claims).transpose(0, 2, 1)
    lists = np.concatenate([wide(scores.all.max(1)), wide(holding), for_goals], axis=1)
    ranks = (-lists).argsort(axis=2, kind="stable").argsort(axis=2)
    ranks[:, 2:] *= 4
    turns = ranks.min(1)
    turns[down(turns), from_where] = turns[:, 0] = -1
    return indices(turns.argsort(axis=1, kind="stable")[:, :_SPOTS])


def _sketches(choice: Choice, rows: Indices, columns: Indices) -> Sketches:
    values = choice.scores.values
    sketches = Sketches(values.knowledge, values.position, rows, choice.actors[rows])
    sketches.move(values.spots[rows, columns], values.facing.gives_away[rows, columns])
    return sketches


def _judged(choice: Choice, sketches: Sketches) -> Floats:
    return chance_of(judge(choice.scores.values.knowledge, sketches.position()))


def _standing_at(choice: Choice, rows: Indices, columns: Indices) -> Floats:
    return _judged(choice, _sketches(choice, rows, columns))


def _rallying(choice: Choice, unrallied: Floats) -> Floats:
    """What a spare action adds."""
    values, gains = choice.scores.values, np.zeros_like(unrallied)
    chance = values.knowledge.material.rallies(values.unit) * (choice.scores.rally > 0)
    if len(rows := np.flatnonzero(chance)):
        sketches = _sketches(choice, rows, np.zeros_like(rows))
        sketches.change(sketches.ours.morale, choice.actors[rows], rows >= 0, 1)
        gain = _judged(choice, sketches)[:, None] - unrallied[rows]
        gains[rows] = chance[rows] * gain.clip(min=0)
    return gains


def _leaving(choice: Choice, rows: Indices) -> Floats:
    values = choice.scores.values
    columns = choice.scores.all[rows, LEAVE].argmax(1)
    inside = values.claims[rows, columns, values.evaluation.objectives :] == 1
    sketches = _sketches(choice, rows, columns)
    sketches.remove(sketches.ours, choice.actors[rows], rows >= 0, lost=False)
    sketches.ours.left_for[sketches.actors] = (inside * values.evaluation.our_exits).max(1)
    return _judged(choice, sketches)


def _attacking(
    choice: Choice, rows: Indices, aims: Indices, columns: Indices, stays: Floats
) -> Floats:
    """From every spot, going by how it turns out from the likeliest."""
    scores, facing = choice.scores, choice.scores.values.facing
    charges, heeded = np.divmod(aims - ATTACKS, facing.columns.shape[1])
    foes, is_blind = facing.columns[rows, heeded], facing.foes.hidden[rows, heeded, 0] == 1
    kinds = np.where(is_blind, "spot", np.where(charges, "charge", "shot"))
    each = (np.repeat(part, _ENDINGS) for part in (rows, columns, foes, kinds))
    endings = _judged(choice, _endings(choice, *each)).reshape(-1, _ENDINGS)
    odds = _odds(scores, rows, heeded, columns, kinds)
    effect = (odds * (endings[:, 1:] - endings[:, :1])).sum(1, keepdims=True)
    fire, there = scores.fire[rows, heeded], columns[:, None]
    effect = effect * np.where(charges[:, None], 1, fire / np.maximum(picked(fire, there), 1e-6))
    moved = np.where(charges[:, None] & (stays > NEVER), 0, stays - picked(stays, there))
    return floats(endings[:, :1] + effect + moved)


def _endings(
    choice: Choice, rows: Indices, columns: Indices, foes: Indices, kinds: np.ndarray
) -> Sketches:
    """Each in the order of `_odds`."""
    sketches, ending = _sketches(choice, rows, columns), np.arange(len(rows)) % _ENDINGS
    ours, theirs, actors = sketches.ours, sketches.theirs, choice.actors[rows]
    targets, shot, charge = (np.arange(len(rows)), foes), kinds == "shot", kinds == "charge"
    ours.hidden[sketches.actors] = 0
    theirs.hidden[targets] *= ending == 0
    sketches.change(theirs.ce, foes, shot & (ending == 1), -1)
    sketches.change(theirs.morale, foes, shot & (ending == 2), -1)
    theirs.pinned[targets] = np.maximum(theirs.pinned[targets], shot & (ending == 3))
    sketches.remove(ours, actors, charge & (ending == 1))
    sketches.change(ours.ce, actors, charge & (ending == 2), -1)
    sketches.remove(theirs, foes, (shot | charge) & (ending == 4) | charge & (ending == 2))
    taken = np.where(charge & (ending > 1), theirs.spot[targets], ours.spot[sketches.actors])
    sketches.drive_back(foes, (shot | charge) & (ending == 3))
    ours.spot[sketches.actors] = taken
    return sketches


def _odds(
    scores: Scores, rows: Indices, heeded: Indices, columns: Indices, kinds: np.ndarray
) -> Floats:
    """How much of each ending but the first there is to expect."""
    values, facing = scores.values, scores.values.facing
    material, table = values.knowledge.material, values.table
    unit = values.unit.rows(rows)
    foe = values.position.theirs.rows(rows).only(facing.columns[rows, heeded][:, None])
    cover = floats(table.cover[values.spots[rows, columns][:, None], indices(foe.spot)])
    lobbed = unit.indirect * ~values.attacks.in_range[rows, heeded, columns][:, None]
    shot = material.shots(unit, foe, cover, lobbed * values.knowledge.rules.indirect_penalty)
    melee, nerves = material.melees(unit, foe), material.nerves(unit, foe)
    wins, none = nerves.stands * melee.wins, np.zeros_like(cover)
    by_kind: dict[str, Sequence[ArrayLike]] = {
        "shot": (shot.wounds, shot.shakes, shot.pins, shot.removes),
        "charge": (nerves.stands - wins, wins / 3, nerves.falls_back, 2 * wins / 3),
        "spot": (material.spots(unit), none, none, none),
    }
    return floats(sum(np.hstack(odds) * (kinds == kind)[:, None] for kind, odds in by_kind.items()))
