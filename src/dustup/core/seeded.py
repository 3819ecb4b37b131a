"""A game's own dice. A face depends only on the seed and on which roll it belongs to.

Saved games, and players' own scripts, rely on these hashes staying as they are.
"""

import secrets
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from itertools import count

from dustup.core.dice import Pool, Roll, throw


def new_seed() -> int:
    return secrets.randbits(128)


def secret_of(seed: int) -> bytes:
    """All that the dice know of the seed, and no way back to it."""
    return blake2b(str(seed).encode(), digest_size=32).digest()


def faces_at(secret: bytes, place: str, sides: int) -> Iterator[int]:
    this_roll = blake2b(f"{place}/".encode(), key=secret, digest_size=8)
    copy, as_number = this_roll.copy, int.from_bytes  # looked up once, for a million dice
    for die in count():
        digest = copy()
        digest.update(b"%d" % die)
        yield as_number(digest.digest()) % sides + 1


class Places:
    """Tells each roll of one round of one fight, or of one turn of a battle, from every other.

    `tally` counts the rolls of each kind so far. It is saved and undone with the state, so a roll
    that is made again has the place, and so the faces, that it had before.
    """

    def __init__(self, fight: int, round: int, tally: Mapping[str, int] | None) -> None:
        self._chapter, self.tally = f"{fight}/{round}", dict(tally or {})

    def count(self, pool: Pool) -> str:
        """Enter a roll in the tally, and return its place."""
        against = "" if pool.against is None else pool.against
        kind = f"{pool.roller}/{pool.purpose}/{against}"
        self.tally[kind] = number = self.tally.get(kind, 0) + 1
        return f"{self._chapter}/{kind}/{number}"


class SeededDice(Places):
    def __init__(
        self, seed: int, *, fight: int = 0, round: int, tally: Mapping[str, int] | None = None
    ) -> None:
        super().__init__(fight, round, tally)
        self._secret = secret_of(seed)

    def roll(self, pool: Pool) -> Roll:
        return self.roll_at(self.count(pool), pool)

    def roll_at(self, place: str, pool: Pool) -> Roll:
        return throw(pool, faces_at(self._secret, place, pool.faces))
