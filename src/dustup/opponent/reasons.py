"""One line on why each order was given."""

from dustup.battle import orders as o
from dustup.battle.exits import open_to
from dustup.battle.indirect import observer
from dustup.battle.pools import shot_pools
from dustup.battle.scenario import Objective
from dustup.battle.shooting import why_not_shoot
from dustup.battle.sight import called
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.battle.vehicles import in_melee
from dustup.opponent.arrays import floats, indices
from dustup.opponent.evaluation.chances import hull_of
from dustup.opponent.evaluation.spot_values import SpotValues
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.levels.regular import evaluate
from dustup.opponent.search.plans import Plan
from dustup.opponent.search.tasks import tasks_for
from dustup.table.geometry import Point


def reasons_for(knowledge: Knowledge, battle: Battle, plan: Plan, seed: int) -> tuple[str, ...]:
    return tuple(_reason(knowledge, battle, plan, order, seed) for order in plan.orders)


def _reason(
    knowledge: Knowledge, battle: Battle, plan: Plan, order: o.BattleOrder, seed: int
) -> str:
    if isinstance(order, o.Ready):
        return "Its units are where it wants them."
    if isinstance(order, o.First):
        is_ours = order.side == battle.to_act
        return "It has more to gain by striking first." if is_ours else "It would rather answer."
    unit = battle.unit(getattr(order, "unit"), battle.to_act)  # noqa: B009
    there = unit if plan.spot is None else unit.moved_to(knowledge.table.points[plan.spot])
    match order:
        case o.Deploy():
            where = _where(battle, order.at, "on", "in") or " here"
            return f"{unit.name} has the best prospects{where}."
        case o.Move():
            return f"{unit.name} {_purpose(knowledge, battle, plan, unit, seed)}."
        case o.Shoot():
            return _shooting(knowledge, battle, there, battle.target(unit, order.target))
        case o.Charge():
            return _charging(knowledge, battle, unit, battle.target(unit, order.target))
        case o.Done() if not unit.pinned or o.Regroup(unit.name) in plan.orders:
            return _holding(battle, there, has_moved=plan.spot is not None)
    return _FORMAL[type(order)].format(unit.name)


_FORMAL: dict[type, str] = {
    o.Activate: "{} is the unit best used next.",
    o.Regroup: "{} cannot move or fight until it regroups.",
    o.Done: "{} is pinned, and it is too late in this activation to regroup.",
    o.Rally: "{} has an action to spare, and more Morale will keep it in the fight.",
    o.Spot: "{} cannot attack a blind until it knows what is there.",
    o.Reveal: "{} cannot hold an objective while it is hidden.",
    o.Exit: "{} is worth more off the table than on it.",
}


def _shooting(knowledge: Knowledge, battle: Battle, unit: Unit, foe: Unit) -> str:
    attack, defence = shot_pools(battle, unit, foe)
    hull = hull_of(foe, unit.weapon)
    endings = knowledge.chances.shot(attack.dice, defence.dice, foe.ce, foe.morale, hull)
    removes = sum(ending.chance * ending.removed for ending in endings)
    pins = sum(ending.chance * ending.pinned for ending in endings)
    removal = f"{removes:.0%} to remove it, " * (removes >= 0.01)
    caller = observer(battle, unit, foe)
    called_by = f", and {caller.name} can call the fire" if caller else ""
    odds = f"about {removal}{pins:.0%} to pin it"
    return f"{_target(battle, foe)} is the best target{called_by}: {odds}."


def _charging(knowledge: Knowledge, battle: Battle, unit: Unit, foe: Unit) -> str:
    chances, armor = knowledge.chances, (in_melee(unit).dice, in_melee(foe).dice)
    wins = sum(end.chance for end in chances.melee(unit.ce, foe.ce, armor) if end.charger_keeps)
    nerve = chances.nerve(unit.morale, foe.morale)
    ousts = nerve["stands"] * wins + nerve["falls back"]
    odds = f"about {ousts:.0%} to destroy it or drive it off"
    return f"{_target(battle, foe)} is worth charging: {odds}."


def _target(battle: Battle, foe: Unit) -> str:
    contested = _objective_at(battle, foe.centre)
    return f"{foe.name}, on {contested.name}," if contested else foe.name


def _holding(battle: Battle, unit: Unit, *, has_moved: bool) -> str:
    if objective := _objective_at(battle, unit.centre):
        return f"{unit.name} stays on {objective.name}."
    if exits := open_to(battle, unit):
        return f"{unit.name} can leave by {exits[0].name} later, and is of use until then."
    if unit.hidden:
        return f"{unit.name} lies in wait."
    if has_moved:
        return f"{unit.name} has gone far enough for this turn."
    if shelter := battle.scenario.ground.shelter(unit.centre):
        return f"{unit.name} has no better place to be than {called(shelter)}."
    return f"{unit.name} has no better place to be."


def _purpose(knowledge: Knowledge, battle: Battle, plan: Plan, unit: Unit, seed: int) -> str:
    assert plan.spot is not None
    last, point = plan.orders[-1], knowledge.table.points[plan.spot]
    if isinstance(last, o.Shoot | o.Charge | o.Spot):
        purpose = {"shoot": "get a shot at", "charge": "charge", "spot": "get a look at"}[last.verb]
        if last.verb == "shoot" and not why_not_shoot(
            battle, unit, battle.target(unit, last.target)
        ):
            purpose = "a better place to shoot at"
        return f"moves to {purpose} {last.target}{_where(battle, point, 'from', 'from')}"
    if isinstance(last, o.Exit):
        return "moves to leave the table"
    evaluation = evaluate(knowledge, [battle])
    column = indices([(evaluation.position.ours.id[0] == unit.id).nonzero()[0]])
    values = SpotValues(evaluation, column, floats([[0]]), [seed], indices([[plan.spot]]))
    return _purpose_of_march(battle, values, point)


def _purpose_of_march(battle: Battle, values: SpotValues, point: Point) -> str:
    """Whichever of the goals and safety it gains more of."""
    scenario, evaluation = battle.scenario, values.evaluation
    safer = values.danger.item(0) - values.danger.item(1)
    hopes = values.hopes[0] * evaluation.prizes
    if hopes.size and (hopes[1] - hopes[0])[best := int(hopes[1].argmax())] > max(safer, 0):
        return f"makes for {scenario.objectives[best].name}{_schedule(battle, values, best)}"
    if values.escape.item(1) - values.escape.item(0) > max(safer, 0):
        exits = values.claims[0, 1, evaluation.objectives :] * evaluation.our_exits
        return f"makes for {scenario.exits[int(exits.argmax())].name}"
    if safer > values.weights.inertia:
        shelter = scenario.ground.shelter(point)
        return f"takes cover in {called(shelter)}" if shelter else "moves to be less exposed"
    if values.unit.dummy.item():
        return "moves as a hidden squad would, to keep up the bluff"
    if scenario.ground.is_high(point):
        return "takes the high ground"
    if battle.turn == battle.last_turn:
        return "moves up, for want of a better use for the last turn"
    return "moves up to look for a better shot next turn"


def _schedule(battle: Battle, values: SpotValues, objective: int) -> str:
    """Its part in the side's plan, if this is it."""
    task = tasks_for(values.evaluation).get(int(values.unit.id.item()))
    if not task or task.objective != objective or task.by_turn > battle.last_turn:
        return ""
    is_there = values.claims.item(0, 1, objective) == 1
    when = "" if is_there else f", which it can reach in turn {max(task.by_turn, battle.turn + 1)}"
    cover = "" if task.covered_by is None else f", covered by {battle.units[task.covered_by].name}"
    return when + cover


def _where(battle: Battle, point: Point, on: str, inside: str) -> str:
    if objective := _objective_at(battle, point):
        return f" {on} {objective.name}"
    shelter = battle.scenario.ground.shelter(point)
    return f" {inside} {called(shelter)}" if shelter else ""


def _objective_at(battle: Battle, point: Point) -> Objective | None:
    return next((each for each in battle.scenario.objectives if each.holds(point)), None)
