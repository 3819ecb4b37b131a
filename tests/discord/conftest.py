import logging

import pytest

from dustup.storage.store import Store
from tests.discord.bots import InAThread
from tests.discord.stand_in import StandIn
from tests.discord.tables import Table


@pytest.fixture
def discord():
    """Every test that uses it also checks that no published limit was broken."""
    with StandIn() as stand_in:
        yield stand_in
    assert stand_in.faults == []


@pytest.fixture
def table(discord, home, caplog):
    bot = InAThread(discord, Store.at(home))
    bot.start()
    yield Table(discord, bot)
    bot.stop()
    assert [
        it for it in caplog.get_records("call") if it.exc_info and it.levelno > logging.INFO
    ] == []
