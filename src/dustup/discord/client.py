"""The connection to Discord. Its event loop only carries messages: all work is done in threads.

An order is carried out only after Discord has accepted that a reply will come. One that arrives
too late for that, as after a dropped connection, was shown to its user as failed, and is dropped.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

import discord
from discord.app_commands import Choice

from dustup.core.errors import DustupError
from dustup.discord import desk, limits
from dustup.discord.calls import Call, Form, Reply
from dustup.discord.courier import NO_LINE, Courier, Pace
from dustup.discord.drafts import Drafts
from dustup.discord.interactions import call_of, focus_of
from dustup.discord.widgets import modal_of, view_of
from dustup.discord.writing import saying
from dustup.play.timekeeper import Timekeeper
from dustup.storage import channels
from dustup.storage.channels import Channel
from dustup.storage.store import Glance, Store

T = TypeVar("T")

_LOOK_EVERY = 0.25  # seconds, for what the app and the command line have changed
_QUICKLY = limits.ANSWER_SECONDS - 1.25  # the rest is for the way here and back
_BUSY = "Dustup is busy just now, and nothing was done. Try again."

_log = logging.getLogger(__name__)


def _is_filled_in(interaction: discord.Interaction) -> bool:
    return interaction.type is discord.InteractionType.modal_submit


class Bot(discord.Client):
    def __init__(self, store: Store) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.store, self.is_connected, self._is_closing = store, False, False
        self._pace, self._drafts = Pace(), Drafts()
        self._couriers: dict[int, Courier] = {}
        self._sights: Mapping[int, object] = {}  # of each channel's game, when last looked at
        self._posting: dict[int, int] = {}  # the channel of each game whose posts are not held
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._chores: set[asyncio.Task[None]] = set()
        self._answering: set[asyncio.Task[None]] = set()
        # Long sums of odds take these, and so hold up neither orders nor completion.
        self._for_questions = ThreadPoolExecutor(2, "questions")
        self._for_glances = ThreadPoolExecutor(4, "glances")

    async def on_connect(self) -> None:
        self.is_connected = True
        for courier in self._couriers.values():
            courier.wake()

    on_resumed = on_connect

    async def on_disconnect(self) -> None:
        self.is_connected = False

    def begin_chores(self) -> None:
        self._keep(asyncio.create_task(self._watch()), self._chores)
        timekeeper = Timekeeper(self.store, self._is_in_reach)
        self._keep(asyncio.create_task(timekeeper.run()), self._chores)

    async def close(self) -> None:
        """Orders in hand get their replies. Posts can wait for the next start."""
        self.is_connected, self._is_closing = False, True
        for chore in self._chores:
            chore.cancel()
        if self._answering:
            await asyncio.wait(self._answering, timeout=5)
        await super().close()
        for pool in (self._for_questions, self._for_glances):
            pool.shutdown(wait=False, cancel_futures=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if task := asyncio.current_task():
            self._keep(task, self._answering)
        call = call_of(interaction)
        try:
            if interaction.type is discord.InteractionType.autocomplete:
                await self._complete(interaction, call)
            elif not await self._answer_at_once(interaction, call):
                await self._answer(interaction, call)
        except (discord.HTTPException, *NO_LINE) as error:
            # An error's own words may hold the interaction's address, which is a secret.
            why = error.text if isinstance(error, discord.HTTPException) else type(error).__name__
            _log.warning("Could not answer a user in channel %s: %s", call.channel, why)

    async def _complete(self, interaction: discord.Interaction, call: Call) -> None:
        focus, found = focus_of(interaction), []
        with suppress(TimeoutError):
            found = await self._quickly(lambda: desk.suggestions(self.store, call, focus))
        with suppress(discord.NotFound):  # the user has typed on
            await interaction.response.autocomplete([Choice(name=n, value=v) for n, v in found])

    async def _answer_at_once(self, interaction: discord.Interaction, call: Call) -> bool:
        if _is_filled_in(interaction):
            return False
        answer = self._drafts.reopened(call)
        if desk.command_for(call).at_once:
            try:
                answer = await self._quickly(lambda: desk.answer_at_once(self.store, call))
            except TimeoutError:
                answer = saying(_BUSY)
        if isinstance(answer, Form):
            self._drafts.keep(call, answer)
            await interaction.response.send_modal(modal_of(answer))
        elif answer:
            await self._send(interaction, answer)
        return answer is not None

    async def _answer(self, interaction: discord.Interaction, call: Call) -> None:
        """A channel's orders take turns as they came, and so do one user's questions."""
        changes = desk.command_for(call).changes
        deferred = asyncio.create_task(interaction.response.defer(ephemeral=True, thinking=True))
        async with self._lock(call.channel if changes else call.user.id):
            await deferred
            pool = None if changes else self._for_questions
            reply = await self.loop.run_in_executor(pool, desk.answer, self.store, call)
        if changes:
            self._wake(call.channel)
        if _is_filled_in(interaction):
            reply = self._drafts.filled_in(call, reply)
        await self._send(interaction, reply)

    async def _send(self, interaction: discord.Interaction, reply: Reply) -> None:
        is_private = not reply.is_public
        for number, part in enumerate(reply.parts, 1):
            view = view_of(reply.buttons if number == len(reply.parts) else ())
            if number > 1:
                await interaction.followup.send(part, view=view, ephemeral=is_private)
            elif interaction.response.is_done():
                await interaction.edit_original_response(content=part, view=view)
            else:
                await interaction.response.send_message(part, view=view, ephemeral=is_private)

    async def _quickly(self, look: Callable[[], T]) -> T:
        return await asyncio.wait_for(self.loop.run_in_executor(self._for_glances, look), _QUICKLY)

    def _lock(self, id: int) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())

    def _wake(self, id: int) -> None:
        if self._is_closing:
            return
        if id not in self._couriers:
            courier = self._couriers[id] = Courier(self, self.store, id, self._pace, self._lock(id))

            async def run() -> None:
                await courier.run()
                del self._couriers[id]

            self._keep(asyncio.create_task(run()), self._chores)
        self._couriers[id].wake()

    async def _watch(self) -> None:
        """Wake the courier of each game that has changed, whoever changed it."""
        version, trouble = object(), ""
        while True:
            try:
                if version != (latest := await asyncio.to_thread(self.store.database.version)):
                    self._notice(await asyncio.to_thread(self._glance))
                    version, trouble = latest, ""
            except DustupError as refusal:
                if str(refusal) != trouble:
                    _log.error("%s", trouble := str(refusal))
            await asyncio.sleep(_LOOK_EVERY)

    def _glance(self) -> list[tuple[Channel, Glance | None]]:
        games = self.store.glance()
        with self.store.database.transaction() as connection:
            return [(channel, games.get(channel.game)) for channel in channels.every(connection)]

    def _notice(self, now: list[tuple[Channel, Glance | None]]) -> None:
        sights = {it.id: (glance, it.since, it.is_closed) for it, glance in now}
        for id in sights.keys() | self._sights.keys():
            if sights.get(id) != self._sights.get(id):
                self._wake(id)
        self._sights = sights
        self._posting = {it.game: it.id for it, _ in now if not (it.is_held or it.is_closed)}

    def _is_in_reach(self, game: int) -> bool:
        """Nobody is timed who could not have been told, or could not answer."""
        courier = self._couriers.get(self._posting.get(game, 0))
        return self.is_connected and courier is not None and not courier.trouble

    @staticmethod
    def _keep(task: asyncio.Task[None], among: set[asyncio.Task[None]]) -> None:
        among.add(task)
        task.add_done_callback(among.discard)
