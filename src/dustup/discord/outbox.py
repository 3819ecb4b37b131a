"""A channel's letters, as its courier takes them and strikes them off."""

from dataclasses import replace
from typing import NamedTuple

from dustup.discord.bulletin import write_letters
from dustup.storage import channels, rows
from dustup.storage.channels import Channel, Letter
from dustup.storage.store import Store


class Errand(NamedTuple):
    channel: Channel
    letter: Letter
    is_fresh: bool  # only just written, and so never sent before


class Rest(NamedTuple):
    seconds: int | None = None  # until the status needs another look, if it does
    is_over: bool = False


def next_errand(store: Store, id: int) -> Errand | Rest:
    is_fresh = False
    while True:
        with store.database.transaction() as connection:
            if not (channel := channels.by_id(connection, id)):
                return Rest(is_over=True)
            letter = channels.next_letter(connection, channel.game)
            is_deleted = any(it.deleted for it in rows.listings(connection, channel.game))
        if is_deleted and not channel.is_closed:
            return Rest()
        if letter:
            return Errand(channel, letter, is_fresh)
        bulletin = write_letters(store, channel)
        if is_fresh := bool(bulletin.letters):
            continue
        if not channel.is_closed:
            return Rest(bulletin.stale_in)
        with store.database.transaction(writes=True) as connection:
            if channels.current(connection, channel):
                channels.unbind(connection, channel.game)


def note_done(store: Store, errand: Errand, sent: int | None) -> None:
    """`sent` is the message that it became, if it became a new one."""
    channel, letter, _ = errand

    def noted(now: Channel) -> Channel:
        assert sent is not None
        asks = (replace(a, message=sent) if a.number == letter.number else a for a in now.asks)
        status = sent if letter.does == "status" else now.status_message
        return replace(now, last_message=sent, status_message=status, asks=tuple(asks))

    with store.database.transaction(writes=True) as connection:
        now = channels.current(connection, channel)
        if now and channels.strike_off(connection, channel.game, letter) and sent:
            channels.save(connection, noted(now))


def forget_status(store: Store, channel: Channel) -> None:
    """Before a new one is sent, so that a restart looks for that."""
    with store.database.transaction(writes=True) as connection:
        channels.change(connection, channel, lambda now: replace(now, status_message=0))
