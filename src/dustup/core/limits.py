"""The stated limits. Input past one is refused before any work is done on it."""

from dustup.core.errors import LimitError

DICE = 1_000
FACES = 1_000  # on a plain die
PIECES = 2_000  # characters or units in a game
CLICHES = 100  # on one character
GAME_CLICHES = 20_000  # every step takes longer to save with each
NOTES = 100  # on one character
GAME_NOTES = 1_000_000  # characters of text, which is saved again with every step
TERRAIN = 500
CORNERS = 200
OBJECTIVES = 500
AREAS = 100  # zones and exits
ARRIVALS = 100  # in one turn
LOOKS = 10_000  # lines of sight that one order may call for, from blinds, HQs or indirect fire
DEBRIEFED_STEPS = 2_000
BATTLES = 30  # listed in a campaign
CAMPAIGN_PARTS = 10_000  # units, objectives and corners, in all its battles
PATH = 1_000
POINTS = 1_000_000
TABLE_INCHES = 1_000
TURNS = 1_000
LEGS = 100  # in one move
MELEE = 400_000  # one CE times the other, which is near the number of dice that it rolls
SHORE_CORNERS = 8_000  # of the impassable terrain and bridges along one leg
NAME = 200
DESCRIPTION = 20_000
PHRASE = 300  # in a GM's wording of a post
ORDER = 200_000
ORDER_WORK = 500_000  # dice that one order may set out to roll
ROLL_WORK = 100  # each roll counts as so many more: it is stored and told on a line of its own
RUN_ON_WORK = 3_000_000  # with all that chance adds
ADVISED = 200  # characters standing in a fight whose choices are weighed
ADVISED_CLICHES = 2_000
FILE_BYTES = 1_000_000
DRAFTS = 500  # in the editor, each of up to FILE_BYTES
GAME_BYTES = 200_000_000
IMPORT_BYTES = 1_000_000_000  # a backup, or a full game that an upgrade has made wordier
RECORD_BYTES = 50_000_000  # a players' record that is to be checked
RECORD_FACES = 5_000_000
SEATS = 200  # in a game
SEAT_BYTES = 1_000_000  # in a seat's request
SEAT_CONNECTIONS = 16
SEAT_WORK = 10.0  # seconds of the app's time that a seat may take in a burst
SEAT_SHARE = 0.2  # of the app's time, after that
REQUEST_WORK = 0.02  # seconds: the least that a request counts for
PROPOSALS = 20  # waiting, from one seat
WAIT_DAYS = 90  # for a player to answer in
CHANNELS = 200  # of Discord's, that hold a game at one time
HANDOVER_DAYS = 7
UNDOS = 1_000  # steps in one undo or redo
UNDO_BYTES = 3_000_000


def at_most(amount: int, limit: int, what: str) -> int:
    """Return `amount`, or refuse it. `what` reads as "dice in a cliché"."""
    if amount > limit:
        raise LimitError(f"The limit is {limit:,} {what}, and this has {amount:,}.")
    return amount


def file_size(size: int, limit: int, what: str) -> None:
    """Refuse a file past its limit. `what` reads as "a sheet"."""
    if size > limit:
        raise LimitError(f"The limit is {limit // 1_000_000} MB in {what}, and this is larger.")
