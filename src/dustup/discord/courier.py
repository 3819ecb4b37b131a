"""Sending one channel its letters: in order, and each exactly once.

Only the first letter can have been sent without being struck off. If it may have been, any
message of the bot's after the last that was noted must be that letter, so the channel's history
settles it. A request that is still on its way is caught by its nonce, which Discord remembers for
a few minutes.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import aiohttp
import discord

from dustup.core.errors import DustupError
from dustup.discord import limits, outbox
from dustup.discord.outbox import Errand, Rest
from dustup.discord.widgets import view_of
from dustup.storage.channels import Channel, Letter
from dustup.storage.store import Store

NO_LINE = (aiohttp.ClientError, OSError, TimeoutError)

_FIRST_WAIT, _LONGEST_WAIT = 1, 300  # seconds, before another try
_ARCHIVED = 50083  # a thread in which nothing can be edited or deleted until something is sent
_INSTEAD = "Discord would not take a post here, perhaps because of a filter. `/story` has it."

_log = logging.getLogger(__name__)


class Pace:
    """discord.py keeps to each route's limit, but learns of the global one only by breaking it."""

    def __init__(self) -> None:
        self._next = 0.0

    async def wait(self) -> None:
        now = asyncio.get_running_loop().time()
        turn = max(now, self._next)
        self._next = turn + 1.25 / limits.REQUESTS
        await asyncio.sleep(turn - now)


class Courier:
    def __init__(
        self, client: discord.Client, store: Store, id: int, pace: Pace, ordering: asyncio.Lock
    ) -> None:
        self._client, self._store, self._pace, self._ordering = client, store, pace, ordering
        self._channel = client.get_partial_messageable(id)
        self._woken = asyncio.Event()
        self._is_sure = False  # that the first letter has not been sent
        self.trouble = ""

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        """Until the channel has no game."""
        patience = _FIRST_WAIT
        while True:
            self._woken.clear()
            try:
                rest = await self._catch_up()
                self.trouble, patience = "", _FIRST_WAIT
            except Exception as error:
                self._is_sure = False
                self._report(error)
                rest, patience = Rest(patience), min(2 * patience, _LONGEST_WAIT)
            if rest.is_over and not self._woken.is_set():
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), rest.seconds)

    async def _catch_up(self) -> Rest:
        while True:
            async with self._ordering:
                errand = await asyncio.to_thread(outbox.next_errand, self._store, self._channel.id)
            if isinstance(errand, Rest):
                return errand
            sent = await self._deliver(errand)
            await asyncio.to_thread(outbox.note_done, self._store, errand, sent)
            self._is_sure = True

    async def _deliver(self, errand: Errand) -> int | None:
        channel, letter, is_fresh = errand
        if letter.does == "remove":
            await self._remove(letter.message)
            return None
        if letter.does == "status" and channel.status_message:
            if await self._edit(channel.status_message, letter):
                return None
            await asyncio.to_thread(outbox.forget_status, self._store, channel)
            anew = await self._post(channel, letter)
            await self._remove(channel.status_message)
            return anew
        if not (self._is_sure or is_fresh) and (sent := await self._sent_already(channel)):
            return sent
        return await self._post(channel, letter)

    async def _post(self, channel: Channel, letter: Letter) -> int:
        try:
            return await self._send(channel, letter)
        except discord.HTTPException as error:
            if not _is_about_the_words(error):
                raise
            _log.warning("Discord refused a post in channel %s: %s", channel.id, error.text)
            return await self._send(channel, replace(letter, text=_INSTEAD, mentions=()))

    async def _send(self, channel: Channel, letter: Letter) -> int:
        await self._pace.wait()
        users = [discord.Object(id) for id in letter.mentions]
        message = await self._channel.send(
            letter.text,
            nonce=f"{channel.since:x}.{letter.number:x}",
            allowed_mentions=discord.AllowedMentions(users=users),
            view=view_of(letter.buttons),
        )
        return message.id

    async def _edit(self, message: int, letter: Letter) -> bool:
        """False if it has to be sent anew."""
        await self._pace.wait()
        try:
            await self._channel.get_partial_message(message).edit(content=letter.text)
        except discord.HTTPException as error:
            if error.status == 404 or error.code == _ARCHIVED:
                return False
            if not _is_about_the_words(error):
                raise
            _log.warning("Discord refused the status in channel %s.", self._channel.id)
        return True

    async def _remove(self, message: int) -> None:
        """One that stays does no harm, as its buttons are refused."""
        if message:
            await self._pace.wait()
            try:
                await self._channel.get_partial_message(message).delete()
            except discord.HTTPException as error:
                if error.status not in (400, 404):
                    raise

    async def _sent_already(self, channel: Channel) -> int | None:
        await self._pace.wait()
        after = discord.Object(channel.last_message or channel.since)
        async for message in self._channel.history(limit=None, after=after):
            is_a_reply = message.webhook_id or message.interaction_metadata
            if message.author == self._client.user and not (is_a_reply or message.is_system()):
                return message.id
        return None

    def _report(self, error: Exception) -> None:
        """Each trouble once, however often it is tried again."""
        is_known = isinstance(error, (discord.HTTPException, DustupError, *NO_LINE))
        if isinstance(error, discord.Forbidden):
            trouble = (
                "The bot may not post there. Give its role View Channel, Send Messages, Send "
                "Messages in Threads and Read Message History."
            )
        elif isinstance(error, discord.NotFound):
            trouble = "It has been deleted. `dustup discord recall GAME` takes its game back."
        else:
            trouble = str(error) or type(error).__name__
        if trouble != self.trouble:
            words = "Posts for channel %s are waiting. %s"
            _log.warning(words, self._channel.id, trouble, exc_info=not is_known)
        self.trouble = trouble


def _is_about_the_words(error: discord.HTTPException) -> bool:
    """As when a server's filter blocks them. Sending the same again would never do better."""
    return error.status == 400 or error.code in (200000, 200001, 240000)
