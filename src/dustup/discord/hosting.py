"""`/game`: bringing a game to a channel, seating its players, and letting it go."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace

from dustup.core import limits
from dustup.core.errors import ForbiddenError, IllegalOrderError, UnknownNameError
from dustup.core.names import fold
from dustup.core.seats import GM
from dustup.core.text import clean_name, listed, one_line
from dustup.discord.anywhere import settings_in
from dustup.discord.calls import Call, Command, Form, Option, Reply, Suggestion, User
from dustup.discord.joining import seat_name
from dustup.discord.sitting import Sitting, open_channel, sit
from dustup.discord.writing import reply, saying
from dustup.fight.state import Adventure
from dustup.narration.fight.standing import roster
from dustup.narration.prose import sentence
from dustup.play.completing import fits
from dustup.play.seating import in_words, seat_list
from dustup.play.starting import start_fight
from dustup.readers.orders.values import YES
from dustup.readers.sheets.reading import read_sheet
from dustup.seats import seating
from dustup.seats.permissions import check_may_manage
from dustup.seats.seen_game import SeenGame
from dustup.storage import channels, rows
from dustup.storage.channels import Channel
from dustup.storage.store import Store

_FOES = Option("foes", "Their sheets, such as: Ogre: Brute (5), Riddler (2)")
_SIDE = Option("side", "What the foes' side is called; by default Foes")
_PARTY = Option("party", "The side that players join; by default Heroes")
_HIDDEN = Option(
    "hidden", "Yes keeps their clichés and dice secret; by default no", words=YES.words
)
_RULES = Option("rules", "Settings, such as: ties=goliath order=fixed")
_PLAYER = Option("player", "Who", "user", required=True)
_PLAYS = [
    Option("plays", "A character or a side", required=True, completes=True),
    *(Option(f"plays{n}", "Another", completes=True, is_extra=True) for n in (2, 3, 4)),
]
_SWITCHES = {
    "typed_dice": "Whether players may type their own rolls",
    "answer_attacks": "Whether attacks on your foes wait for your defence",
    "auto_defaults": "Whether defaults answer for overdue players unasked",
}
_TIMES = {
    "wait": "How long a player has to answer: 2d, 36h, 90m, or off",
    "time_zone": "For deadlines, such as Europe/Paris",
}


def lacking(call: Call) -> str:
    return (
        f"The bot lacks {listed(call.lacks)} here. Somebody who manages this channel can allow "
        "that for its role, under Edit Channel, then Permissions."
    )


def _check_vacant(connection: sqlite3.Connection, call: Call) -> None:
    if call.lacks:
        raise ForbiddenError(lacking(call))
    channel = open_channel(connection, call.channel)
    if channel and not any(it.deleted for it in rows.listings(connection, channel.game)):
        raise IllegalOrderError(
            "This channel has a game already. Use another channel or a thread, or ask its GM to "
            "`/game close` it."
        )


def _ask_for_the_foes(store: Store, call: Call) -> Form | None:
    if _FOES.name in call.values:
        return None
    with store.database.transaction() as connection:
        _check_vacant(connection, call)
    options = (_FOES, _HIDDEN, _SIDE, _PARTY, _RULES)
    return Form(call.name, [(it, call.values.get(it.name, "")) for it in options], _FOES.name)


def _start(store: Store, call: Call) -> Reply:
    def bind(connection: sqlite3.Connection, game: int) -> None:
        _check_vacant(connection, call)
        channels.bind(connection, Channel(game, call.channel, call.user.id, call.id, 1, party))

    sheet = read_sheet(call.values.get(_FOES.name, ""))
    side, party = call.values.get("side", "Foes"), clean_name(call.values.get("party", "Heroes"))
    if fold(side) == fold(party):
        raise IllegalOrderError("The foes' side and the party need different names.")
    hidden = YES.read(call.values.get("hidden", "no"))
    game = start_fight(
        store,
        # It is never shown in Discord, where it would tell which names are taken.
        store.free_name(one_line(call.channel_name) or "Discord"),
        [(side, [replace(character, hidden=hidden) for character in sheet.characters])],
        rules=settings_in(call),
        later=True,
        along_with=bind,
    )
    return reply(
        [
            [sentence("You are the GM here. Players join with `/play`, and `fight` begins.")],
            [sentence(warning) for warning in sheet.warnings],
            roster(SeenGame(game, GM).state_of(Adventure))[1:],
        ]
    )


def _take(store: Store, call: Call) -> Reply:
    party = clean_name(call.values["party"]) if "party" in call.values else ""
    with store.database.transaction(writes=True) as connection:
        _check_vacant(connection, call)
        code = one_line(call.values["code"]).rpartition(":")[2].strip(" `")
        game = rows.playable(
            connection, channels.spend_code(connection, code, store.database.clock())
        )
        channel = Channel(game.id, call.channel, call.user.id, call.id, game.revision, party)
        channels.bind(connection, channel)
    _give_up_the_seat(sit(store, call), call.user)
    return saying(
        "You are the GM here, and the story goes on from where it stands.",
        "`/game seat` gives a player a character that is in the game already.",
    )


def _give_up_the_seat(sitting: Sitting, gm: User) -> None:
    """Or their old characters' buttons would be for that seat, and so refuse them."""
    if seat := seating.members_of(sitting.game).get(gm.id):
        seating.end_seat(sitting.game, seat.name)


def _as_the_gm(store: Store, call: Call) -> Sitting:
    sitting = sit(store, call)
    check_may_manage(sitting.seat)
    return sitting


def _change(store: Store, call: Call, how: Callable[[Channel], Channel]) -> None:
    sitting = _as_the_gm(store, call)
    with sitting.game.writing() as connection:
        channels.change(connection, sitting.channel, how)


def _named(call: Call) -> User:
    if call.named is None:
        raise UnknownNameError("Choose a person, not a bot.")
    return call.named


def _seat(store: Store, call: Call) -> Reply:
    sitting, user = _as_the_gm(store, call), _named(call)
    if user.id == sitting.channel.gm:
        raise IllegalOrderError("The GM needs no seat, and plays everybody who has none.")
    plays = [call.values[it.name] for it in _PLAYS if it.name in call.values]
    seating.seat_member(sitting.game, user.id, seat_name(user), plays)
    return _listing(sitting)


def _complete_plays(store: Store, call: Call, focus: str) -> list[Suggestion]:
    known = _as_the_gm(store, call).look().state_of(Adventure)
    names = dict.fromkeys([*(c.name for c in known.characters if not c.gone), *known.sides])
    return [Suggestion(name, name) for name in names if fits(call.values.get(focus, ""), name)]


def _unseat(store: Store, call: Call) -> Reply:
    sitting, user = _as_the_gm(store, call), _named(call)
    if not (seat := seating.members_of(sitting.game).get(user.id)):
        raise UnknownNameError(f"{seat_name(user)} has no seat. `/game seats` lists them.")
    seating.end_seat(sitting.game, seat.name)
    return saying(f"Ended {seat.name}'s seat. You play whoever it played.")


def _seats(store: Store, call: Call) -> Reply:
    sitting, values = _as_the_gm(store, call), call.values
    switches = {name: YES.read(values[name]) for name in _SWITCHES if name in values}
    wait, zone = values.get("wait"), values.get("time_zone")
    seating.choose(sitting.game, seating.read_choices(wait=wait, time_zone=zone, **switches))
    return _listing(sitting)


def _listing(sitting: Sitting) -> Reply:
    return saying(*in_words(seat_list(sitting.game), "fight", "the bot"))


def _pass_on(store: Store, call: Call) -> Reply:
    user = _named(call)
    _change(store, call, lambda channel: replace(channel, gm=user.id))
    _give_up_the_seat(sit(store, call), user)
    return saying(f"{seat_name(user)} is now the GM, and sees every secret.")


def _hold(store: Store, call: Call) -> Reply:
    _change(store, call, lambda channel: replace(channel, is_held=True))
    return saying(
        "Nothing is posted until `/game release`. A player who asks sees the game as it is."
    )


def _release(store: Store, call: Call) -> Reply:
    _change(store, call, lambda channel: replace(channel, is_held=False))
    return saying("Posts go out again, starting with those that were held back.")


def _move_status(store: Store, call: Call) -> Reply:
    _change(store, call, lambda channel: replace(channel, status=""))
    return saying("The status is on its way to the bottom of the channel.")


def _close(store: Store, call: Call) -> Reply:
    """A moderator can free a channel whose GM has gone, and is told nothing of its game."""
    with store.database.transaction(writes=True) as connection:
        if not (channel := open_channel(connection, call.channel)):
            raise IllegalOrderError("There is no game here to close.")
        is_the_gm = call.user.id == channel.gm
        if not (is_the_gm or call.moderates):
            raise ForbiddenError("Only the GM, or somebody who manages the channel, may do that.")
        channels.save(connection, replace(channel, is_closed=True))
        closed = "The game has left this channel, and is still saved where the bot runs."
        if not is_the_gm:
            return saying(closed)
        code = channels.issue_code(connection, channel.game, store.database.clock())
    days = limits.HANDOVER_DAYS
    return saying(closed, f"For {days} days, `/game take code:{code}` brings it to any channel.")


HELP = "Start a game here, seat its players, or close it."
COMMANDS = (
    Command(
        "game start",
        "Start a game here, with you as its GM. A box opens for your foes' sheets.",
        _start,
        (_HIDDEN, _RULES, _SIDE, _PARTY, _FOES),
        _ask_for_the_foes,
    ),
    Command(
        "game take",
        "Bring here a game that was handed over, with you as its GM.",
        _take,
        (
            Option("code", "From whoever runs the bot, or from /game close", required=True),
            replace(_PARTY, help="The side that newcomers join; by default the first"),
        ),
    ),
    Command(
        "game seat",
        "GM: Say whom a player plays, of the characters that are in the game.",
        _seat,
        (_PLAYER, *_PLAYS),
        complete=_complete_plays,
    ),
    Command("game unseat", "GM: End a player's seat.", _unseat, (_PLAYER,)),
    Command(
        "game seats",
        "GM: List the seats, and set what they may do and how long they have.",
        _seats,
        (
            *(Option(name, help) for name, help in _TIMES.items()),
            *(Option(name, help, words=YES.words) for name, help in _SWITCHES.items()),
        ),
    ),
    Command("game hold", "GM: Hold posts back, while you prepare something.", _hold),
    Command("game release", "GM: Post what was held back, and carry on.", _release),
    Command("game status", "GM: Move the status message to the bottom.", _move_status),
    Command("game gm", "GM: Make somebody else the GM, in your place.", _pass_on, (_PLAYER,)),
    Command("game close", "GM: Free this channel. The game stays saved.", _close),
)
