"""A refusal, for a user who is not at the computer."""

import logging

from dustup.core.errors import DustupError, StorageError

TROUBLE = (
    "Something went wrong on the computer that runs Dustup, and whoever runs it can see what. "
    "Look at `/status` before you give the order again."
)


def in_words(refusal: DustupError) -> str:
    """One about storage names the computer's files, and only its owner can act on it."""
    if isinstance(refusal, StorageError):
        logging.getLogger(__name__).error("%s", refusal)
        return TROUBLE
    return refusal.message
