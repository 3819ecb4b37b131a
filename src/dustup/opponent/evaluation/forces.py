"""Battles as arrays: a row for each battle, and a column for each of a side's units."""

from typing import NamedTuple

from dustup.opponent.arrays import Floats, Indices, down


class _Field:
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, force: "Force", owner: type) -> Floats:
        values: Floats = force.fields[_PLACES[self._name]]
        vars(force)[self._name] = values
        return values


class Force:
    """Yes and no are 1 and 0. A rating is never 0: `standing` says who is on the table."""

    spot = _Field()
    x = _Field()
    y = _Field()
    id = _Field()
    standing = _Field()
    due = _Field()  # the turn in which it arrives, while it is waiting
    lost = _Field()
    left_for = _Field()  # the points that it scored by leaving
    pace = _Field()  # its number in `Marches`
    move = _Field()
    ce = _Field()
    full_ce = _Field()
    morale = _Field()
    may_rally = _Field()
    leader = _Field()
    weapon = _Field()  # dice
    range = _Field()
    small_arms = _Field()
    indirect = _Field()
    armor = _Field()
    armoured = _Field()
    melee_armor = _Field()
    pinned = _Field()
    activated = _Field()
    hidden = _Field()
    unknown = _Field()
    dummy = _Field()
    worth = _Field()
    company_hq = _Field()
    platoon_hq = _Field()
    commands = _Field()

    def __init__(self, fields: Floats) -> None:
        """The first axis is the field, in the order above."""
        self.fields = fields

    def only(self, columns: Indices) -> "Force":
        """Each battle's own choice of units."""
        places = columns + down(columns) * self.fields.shape[2]
        return Force(self.fields.reshape(len(FIELDS), -1).take(places, axis=1))

    def rows(self, battles: Indices) -> "Force":
        """A copy, with the battles innermost in memory."""
        return Force(self.fields.swapaxes(1, 2).take(battles, axis=2).swapaxes(1, 2))

    def tall(self) -> "Force":
        """To be set against a `wide` one, or against spots."""
        return Force(self.fields[..., None])

    def wide(self) -> "Force":
        return Force(self.fields[:, :, None])

    @property
    def firepower(self) -> Floats:
        return self.ce + self.weapon


FIELDS = tuple(name for name, field in vars(Force).items() if isinstance(field, _Field))
_PLACES = {name: place for place, name in enumerate(FIELDS)}


class Position(NamedTuple):
    """As one side has it. What is not a force or the holders has a single column."""

    sides: tuple[str, str]  # ours first
    ours: Force
    theirs: Force
    holders: Floats  # of each objective: 1 for us and -1 for them, as for `go`
    turn: Floats
    turns_left: Floats  # after this one
    extended: Floats
    go: Floats
    banked: Floats  # our head start and tallies, less theirs
    our_free: Floats  # B24: activations that need no command
    their_free: Floats

    def rows(self, battles: Indices) -> "Position":
        forces = self.ours.rows(battles), self.theirs.rows(battles)
        return Position(self.sides, *forces, *(values[battles] for values in self[3:]))

    def as_enemy(self) -> "Position":
        return self._replace(
            sides=(self.sides[1], self.sides[0]),
            ours=self.theirs,
            theirs=self.ours,
            holders=-self.holders,
            go=-self.go,
            banked=-self.banked,
            our_free=self.their_free,
            their_free=self.our_free,
        )
