"""The seal, which binds a game to its dice before they are rolled, and tells nothing of them."""

from hashlib import blake2b, sha256

from dustup.core.events import Event
from dustup.core.records import record
from dustup.core.seeded import secret_of

_GUESSABLE = 2**64

Withheld = tuple[tuple[int, int], ...]  # rolls, each by its step and its index there


@record
class Unsealed(Event):
    """The secret behind the dice so far. The seed stays unpublished, as blinds follow from it."""

    secret: str
    salt: str
    next_seal: str
    lost_until: int = 0  # the last step rolled before an import that brought no seed
    # The players' record of these dice, which no later `hide` or `reveal` may change.
    rolls: int = 0
    fingerprint: str = ""  # none if the secret was first published by a copy of the game
    withheld: Withheld = ()

    @property
    def seal(self) -> str:
        return seal_on(self.secret, self.salt)


def seal_on(secret: str, salt: str) -> str:
    """Its 160 bits are too many to find two secrets for, and few enough for a compact post."""
    return sha256(f"{salt}{secret}".encode()).hexdigest()[:40]


def seal_of(seed: int) -> str:
    return seal_on(secret_of(seed).hex(), _salt_of(seed))


def unsealed(seed: int, next_seed: int) -> Unsealed:
    return Unsealed("", secret_of(seed).hex(), _salt_of(seed), seal_of(next_seed))


def is_guessable(seed: int) -> bool:
    """No salt would help: a few faces are enough to tell the right guess from the rest."""
    return abs(seed) < _GUESSABLE


def _salt_of(seed: int) -> str:
    """Drawn from the seed, so that a game has its seal in every format, export and backup."""
    return blake2b(f"{seed}/salt".encode(), digest_size=16).hexdigest()
