"""Battles as arrays: a row for each battle, and a column for each of a side's units."""

from typing import NamedTuple

from dustup.opponent.arrays import Floats, Indices, down


class Force:
    """Yes and no are 1 and 0. A rating is never 0: `standing` says who is on the table."""

    spot: Floats
    x: Floats
    y: Floats
    id: Floats
    standing: Floats
    due: Floats  # the turn in which it arrives, while it is waiting
    lost: Floats
    left_for: Floats  # the points that it scored by leaving
    pace: Floats  # its number in `Marches`
    move: Floats
    ce: Floats
    full_ce: Floats
    morale: Floats
    may_rally: Floats
    leader: Floats
    weapon: Floats  # dice
    range: Floats
    small_arms: Floats
    indirect: Floats
    armor: Floats
    armoured: Floats
    melee_armor: Floats
    pinned: Floats
    activated: Floats
    hidden: Floats
    unknown: Floats
    dummy: Floats
    worth: Floats
    company_hq: Floats
    platoon_hq: Floats
    commands: Floats

    def __init__(self, fields: Floats) -> None:
        """The first axis is the field, in the order above."""
        self._fields = fields
        vars(self).update(zip(FIELDS, fields, strict=True))

    def only(self, columns: Indices) -> "Force":
        """Each battle's own choice of units."""
        places = columns + down(columns) * self._fields.shape[2]
        return Force(self._fields.reshape(len(FIELDS), -1).take(places, axis=1))

    def rows(self, battles: Indices) -> "Force":
        """A copy, with the battles innermost in memory."""
        return Force(self._fields.swapaxes(1, 2).take(battles, axis=2).swapaxes(1, 2))

    def tall(self) -> "Force":
        """To be set against a `wide` one, or against spots."""
        return Force(self._fields[..., None])

    def wide(self) -> "Force":
        return Force(self._fields[:, :, None])

    @property
    def firepower(self) -> Floats:
        return self.ce + self.weapon


FIELDS = tuple(Force.__annotations__)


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
