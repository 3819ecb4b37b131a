"""All that one side of a fight can come to, numbered, with the ways from each to the next."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dustup.fight.rules import FightRules
from dustup.fight.scoring import damage
from dustup.odds.bands import FALLEN, Band
from dustup.odds.hands import Hand

Rows = NDArray[np.intp]


class TooLargeError(Exception):
    """The fight has to be estimated."""


class States:
    """Row 0 is defeat, and rows with vengeance come last."""

    def __init__(
        self,
        starts: Sequence[Band],
        foes: Sequence[Band],
        rules: FightRules,
        *,
        volunteers: bool,
        most_ways: float,
        most_rows: float,
    ) -> None:
        styles = {member.inappropriate for foe in foes for member in foe.members} or {False}
        self.bands = list(dict.fromkeys([FALLEN, *(band.calm for band in starts)]))
        self._rows = {band.members: row for row, band in enumerate(self.bands)}
        avenges = any(b.vengeance or (volunteers and len(b.members) > 1) for b in starts)
        most_bands = most_rows / (1 + avenges)
        found = self._explore(sorted(styles), rules, volunteers, most_ways, most_bands)
        self.calm = len(self.bands)
        self.offsets = (0, self.calm) if avenges else (0,)
        self.size = self.calm * len(self.offsets)
        self.dice = np.array([band.dice for band in self.bands])
        self.inappropriate = np.array([band.inappropriate for band in self.bands], np.intp)
        self.ways = self._as_rows(found)

    def _explore(
        self,
        styles: list[bool],
        rules: FightRules,
        volunteers: bool,
        most_ways: float,
        most_bands: float,
    ) -> list[list[list[Band]]]:
        """For each band, the ways to take a loss from a foe of each style."""
        found: list[list[list[Band]]] = []
        for band in self.bands:  # which grows meanwhile
            ours = band.inappropriate
            losses = [damage(winner_inappropriate=s, loser_inappropriate=ours) for s in styles]
            ways = [band.ways_to_take(loss, rules, volunteers=volunteers) for loss in losses]
            found.append(ways)
            most_ways -= sum(map(len, ways)) * (1 + len(band.members) // 16)
            if most_ways < 0 or len(self.bands) > most_bands:
                raise TooLargeError
            for way in ways:
                for members, _ in way:
                    if self._rows.setdefault(members, len(self.bands)) == len(self.bands):
                        self.bands.append(Band(members))
        return found

    def _as_rows(self, found: list[list[list[Band]]]) -> Rows:
        """By row, and by whether the winner is inappropriate. Short lists repeat their first."""
        width = max(1, *(len(way) for ways in found for way in ways))

        def padded(way: list[Band]) -> list[int]:
            rows = [self.row(band) for band in way] or [0]
            return rows + rows[:1] * (width - len(rows))

        table = np.array([[padded(way) for way in ways] for ways in found])
        return np.broadcast_to(table, (self.calm, 2, width))

    def __contains__(self, band: Band) -> bool:
        return band.members in self._rows and (self.size > self.calm or not band.vengeance)

    def row(self, band: Band) -> int:
        return self._rows[band.members] + self.calm * band.vengeance

    def hands(self, rules: FightRules) -> list[Hand]:
        """What each row throws. Defeat throws nothing, and borrows the next row's hand."""
        bands = [self.bands[1], *self.bands[1:]]
        return [Band(b.members, offset > 0).hand(rules) for offset in self.offsets for b in bands]
