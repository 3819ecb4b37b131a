"""A battle in progress."""

from typing import ClassVar, Literal

from dustup.battle.campaign.state import Campaign
from dustup.battle.refusing import refuse
from dustup.battle.rules import BattleRules
from dustup.battle.scenario import Scenario
from dustup.battle.sightings import Question, Sighting
from dustup.battle.units import Unit, is_a_marker
from dustup.core.errors import AmbiguousNameError, IllegalOrderError
from dustup.core.hints import Hinted
from dustup.core.names import fold
from dustup.core.records import record, replace
from dustup.core.rulebook import Kind
from dustup.core.text import listed
from dustup.table.geometry import Point

# What the side `to_act` is to do: deploy (B18), say who goes first (B13), or activate a unit.
Stage = Literal["deploying", "choosing", "playing"]

_OVER = Hinted("The battle is over.", "Use `undo` to go back into it.", "Undo goes back into it.")
_LULL = Hinted("The battle is over.", "`battle` starts the next, and `undo` goes back into this.")


@record
class Activation:
    unit: int
    actions: int
    spent: int = 0
    regrouped: bool = False  # B15: and so it may not attack

    @property
    def left(self) -> int:
        return self.actions - self.spent


@record
class Chase:
    """B17: a charge that waits to hear whether it still makes contact."""

    charger: int
    target: int


@record
class Battle:
    kind: ClassVar[Kind] = "battle"

    scenario: Scenario
    units: tuple[Unit, ...]
    holders: tuple[str | None, ...]  # of each objective
    last_holders: tuple[str | None, ...]  # as the turn began
    turn: int = 1
    extended: bool = False  # B16: the extra turn has been granted
    to_act: str | None = None  # None until the initiative is rolled, and under free activation
    active: Activation | None = None
    chase: Chase | None = None
    over: bool = False
    winner: str | None = None
    stage: Stage = "playing"
    tallied: tuple[int, int] = (0, 0)  # B19: points for objectives at the turns' ends so far
    free_activations: tuple[int, int] = (0, 0)  # B24: left this turn, in the order of the sides
    conceded: bool = False
    campaign: Campaign | None = None  # B25
    question: Question | None = None  # B26
    sightings: tuple[Sighting, ...] = ()

    @property
    def rules(self) -> BattleRules:
        return self.scenario.rules

    @property
    def has_table(self) -> bool:
        return self.scenario.table is not None

    @property
    def last_turn(self) -> int:
        return self.scenario.turns + self.extended * self.rules.extra_turns

    def standing(self, side: str | None = None) -> list[Unit]:
        return [u for u in self.units if (side is None or u.side == side) and u.standing]

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.standing(self.scenario.other(unit.side))

    def still_in(self, side: str) -> bool:
        """B18, B23: whether it has a real unit on the table or yet to come."""
        for unit in self.units:
            if unit.side == side and not unit.dummy and (unit.standing or unit.away == "waiting"):
                return True
        return False

    def near(self, start: Point, end: Point, reach: int) -> list[Unit]:
        """The standing units that might be within `reach` of a segment: a quick first cut."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        left, right = (x - reach, x + dx + reach) if dx > 0 else (x + dx - reach, x + reach)
        top, bottom = (y - reach, y + dy + reach) if dy > 0 else (y + dy - reach, y + reach)
        line, band = dx * y - dy * x, reach * (abs(dx) + abs(dy))  # as cross products
        near = []
        for unit in self.units:  # a loop is quicker than a comprehension that keeps so few
            if not ((at := unit.at) and left <= at[0] <= right and top <= at[1] <= bottom):
                continue
            if -band <= dx * at[1] - dy * at[0] - line <= band and unit.standing:
                near.append(unit)
        return near

    def yet_to_act(self, side: str) -> list[Unit]:
        """The side's units that have yet to be activated this turn."""
        return [u for u in self.units if not u.activated and u.side == side and u.standing]

    def named(self, name: str, side: str | None = None) -> Unit:
        """The unit that a player means. Each side may have a Blind 1, and `side` says whose."""
        if self.scenario.has_blinds and is_a_marker(name):
            wanted = fold(name)
            blinds = [
                unit
                for unit in self.units
                if unit.hidden or unit.name == unit.marker  # revealed only in the computer's mind
                if wanted in (fold(unit.marker), fold(f"{unit.side} {unit.marker}"))
            ]
            side = side or next((unit.side for unit in blinds if unit.unknown), self.to_act)
            blinds = [unit for unit in blinds if unit.side == side] or blinds
            if len(blinds) > 1:
                sides = listed((f"{unit.side} {unit.marker}" for unit in blinds), "or")
                raise AmbiguousNameError(f"Each side has a {blinds[0].marker}. Say {sides}.")
            if blinds:
                return blinds[0]
        return self.units[self.scenario.names.position(name, "unit")]

    def unit(self, name: str, side: str | None = None) -> Unit:
        """The same, if it is on the table."""
        if not (unit := self.named(name, side)).standing:
            refuse(unit.why_out)
        return unit

    def labelled(self, label: str) -> Unit:
        return next(unit for unit in self.units if unit.label == label)

    def target(self, unit: Unit, name: str) -> Unit:
        return self.unit(name, self.scenario.other(unit.side))

    @property
    def why_over(self) -> str | None:
        if not self.over:
            return None
        return _LULL if self.campaign and not self.campaign.over else _OVER

    def check_table(self) -> None:
        if not self.has_table:
            raise IllegalOrderError(
                "This battle is on a real table, so its units have no positions."
            )

    def with_units(self, *changed: Unit) -> "Battle":
        return replace(self, units=self.units_with(*changed))

    def units_with(self, *changed: Unit) -> tuple[Unit, ...]:
        units = list(self.units)
        for unit in changed:
            units[unit.id] = unit
        return tuple(units)
