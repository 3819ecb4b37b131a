"""What a channel is owed, worked out from the public's seat alone.

Letters are saved in one transaction with the note of how far they go. So whenever the bot stops,
each step is either in a letter or still ahead of that note.
"""

from dataclasses import replace
from typing import NamedTuple

from dustup.core.seats import GM, PUBLIC
from dustup.discord import choices, mentions
from dustup.discord.sitting import game_of
from dustup.discord.status import status_message
from dustup.discord.writing import line, messages, short
from dustup.narration.prose import name
from dustup.narration.seals import seal_line
from dustup.narration.story import instalments
from dustup.narration.wording import Wording
from dustup.seats.seating import members_of
from dustup.seats.seen_game import SeenGame
from dustup.storage import channels, receipts, rows
from dustup.storage.channels import Ask, Button, Channel, Letter
from dustup.storage.saved_game import SavedGame
from dustup.storage.store import Store

_WELCOME = (
    "A game of Risus is open here, refereed by Dustup. `/play` joins it, and `/help` tells more."
)
_FAREWELL = "The game has left this channel. `/game start` starts another."
_UNDER_THE_STATUS = ((Button("Join", "/play"), Button("How do I stand?", "/status")),)


class Bulletin(NamedTuple):
    letters: list[Letter]
    channel: Channel  # as it is once they are written
    stale_in: int | None = None  # seconds, when a deadline passes


def write_letters(store: Store, channel: Channel) -> Bulletin:
    """For a channel that has been sent all its earlier letters."""
    game = game_of(store, channel)
    if (bulletin := owed(game, channel)).channel == channel:
        return bulletin
    with store.database.transaction(writes=True) as connection:
        if channels.current(connection, channel) == channel:
            channels.save(connection, bulletin.channel)
            channels.add_letters(connection, game.id, bulletin.letters)
            if not channel.is_closed:
                until = bulletin.channel.told
                rows.mark_posted(
                    connection, rows.playable(connection, game.id), channel.told, until
                )
                receipts.note_sent(connection, game.id, until)
    return bulletin


def owed(game: SavedGame, channel: Channel) -> Bulletin:
    if channel.is_closed:
        return _farewell(channel)
    if channel.is_held:
        return Bulletin([], channel)
    public, own_words = SeenGame(game, PUBLIC), game.listing().wording
    users = {seat.name: user for user, seat in members_of(game).items()} | {GM.name: channel.gm}
    kept = choices.still_open(public, channel)

    posts = [] if channel.written else [f"{_WELCOME}\n{line(seal_line(public.seal).text)}"]
    for step in instalments(public, channel.told, Wording(own_words, compact=True)):
        posts += messages(step)
    calls, called = mentions.calls(public, users, channel.called)
    letters = mentions.tacked_on([Letter("post", text) for text in posts], calls)
    # After the posts, since an archived thread lets nothing be removed until something is sent.
    letters += [it for ask in channel.asks if ask not in kept for it in _closing(ask, public)]

    status, chapter = status_message(public, Wording(own_words)), "{}/{}".format(*public.chapter)
    if channel.status_message and not (channel.status and chapter == channel.chapter):
        # With each round it moves down to where the players are.
        letters.append(Letter("remove", message=channel.status_message))
        channel = replace(channel, status="", status_message=0)
    if status != channel.status:
        letters.append(Letter("status", status, buttons=_UNDER_THE_STATUS))

    asked = {(ask.owes, ask.about) for ask in kept}
    for owes, about, text, seats in choices.questions(public):
        if (owes, about) not in asked:
            letters += mentions.addressed(text, mentions.users_of(seats, users))
            kept.append(ask := Ask(owes, about, channel.written + len(letters)))
            letters[-1] = replace(letters[-1], buttons=choices.buttons_for(ask, public, channel))

    now = replace(channel, told=public.revision, status=status, chapter=chapter, called=called)
    stale_in = min((wait.seconds_left for wait in public.waits if wait.seconds_left), default=None)
    return _numbered(letters, replace(now, asks=tuple(kept)))._replace(stale_in=stale_in)


def _closing(ask: Ask, public: SeenGame) -> list[Letter]:
    letters = [Letter("remove", message=ask.message)]
    if proposal := choices.declined(public, ask):
        seat = name(short(proposal.seat))
        letters.append(Letter("post", line("A proposal from ", seat, " was declined.")))
    return letters


def _farewell(channel: Channel) -> Bulletin:
    if channel.status == _FAREWELL:
        return Bulletin([], channel)
    dead = [*(ask.message for ask in channel.asks), channel.status_message]
    letters = [*(Letter("remove", message=id) for id in dead), Letter("post", _FAREWELL)]
    return _numbered(letters, replace(channel, asks=(), status=_FAREWELL, status_message=0))


def _numbered(letters: list[Letter], channel: Channel) -> Bulletin:
    numbered = [replace(it, number=n) for n, it in enumerate(letters, channel.written + 1)]
    return Bulletin(numbered, replace(channel, written=channel.written + len(letters)))
