"""Starting the bot, and saying what to do when it cannot start."""

import asyncio
import logging
import os
import re
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import discord

from dustup.core.errors import DustupError
from dustup.core.text import printable
from dustup.discord import desk
from dustup.discord.client import Bot
from dustup.discord.courier import NO_LINE
from dustup.discord.interactions import NEEDED
from dustup.discord.widgets import registration
from dustup.storage.store import Store

TOKEN = "DUSTUP_DISCORD_TOKEN"

_PORTAL = "https://discord.com/developers/applications"
_GET_ONE = (
    f"Open your application at {_PORTAL}, or make one. Under Bot, press Reset Token, and put "
    f"the token in the environment variable {TOKEN}."
)
_WRONG = f"Discord does not accept the token in {TOKEN}. {_GET_ONE}"
_OUT_OF_REACH = "Cannot reach Discord. Check this computer's connection, and start the bot again."
_PUBLIC = (
    "Anybody may add this bot to a server, and so save games on this computer. To stop that, "
    "set Install Link to None under Installation, and turn off Public Bot under Bot."
)
_BAD_TOKEN = 4004  # the gateway's last word


def run(announce: Callable[[str], None]) -> None:
    """Until Ctrl-C."""
    token = read_token()
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    store = Store.at()
    store.listings()  # a damaged file is reported before Discord is troubled
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        # Only then does asyncio take Ctrl-C over, and let the orders in hand finish.
        signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(Bot(store), token, announce))


def read_token() -> str:
    """As it may have been pasted, with quotes or Discord's own prefix."""
    token = os.environ.get(TOKEN, "").strip().strip("\"'").removeprefix("Bot ").strip()
    if not token:
        raise DustupError(f"The bot needs a token. {_GET_ONE}")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise DustupError(f"What is in {TOKEN} is not a token. {_GET_ONE}")
    return token


async def serve(bot: Bot, token: str, announce: Callable[[str], None]) -> None:
    async with bot:
        try:
            await _log_in(bot, token, announce)
            bot.begin_chores()
            await bot.connect()
        except discord.LoginFailure:
            raise DustupError(_WRONG) from None
        except discord.ConnectionClosed as closed:
            ended = f"Discord ended the connection (code {closed.code}). Start the bot again."
            raise DustupError(_WRONG if closed.code == _BAD_TOKEN else ended) from None
        except discord.HTTPException as error:
            raise DustupError(f"Discord refused to start the bot ({error}). Try again.") from None
        except NO_LINE:
            raise DustupError(_OUT_OF_REACH) from None
        except AttributeError:
            if bot.ws is not None:
                raise
            # This is how discord.py fails, when it tries to resume a connection that it never had.
            raise DustupError(_OUT_OF_REACH) from None


async def _log_in(bot: Bot, token: str, announce: Callable[[str], None]) -> None:
    await bot.login(token)
    application = bot.application
    assert application is not None
    if application.interactions_endpoint_url:
        raise DustupError(
            f"Discord sends this application's commands to a website. At {_PORTAL}, under "
            "General Information, clear the Interactions Endpoint URL."
        )
    # The library's own tree of commands is made from functions' signatures, and ours from a table.
    commands = cast(Any, registration(desk.COMMANDS.values(), desk.GROUPS))
    await bot.http.bulk_upsert_global_commands(application.id, commands)
    announce(f"Dustup is in Discord as {application.name}. To add it to a server, open:")
    announce(discord.utils.oauth_url(application.id, permissions=NEEDED))
    announce("Then give /game start in a channel. Ctrl-C stops the bot.")
    if application.bot_public:
        announce(_PUBLIC)


class _Discreet(logging.Formatter):
    """The token stays out of the log, and the library's troubles take one line each."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(message)s", "%H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and isinstance(record.exc_info[1], (discord.DiscordException, *NO_LINE)):
            record.exc_info = None
        return printable(super().format(record).replace(self._token, "[the token]"))
