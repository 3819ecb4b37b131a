"""Games that differ only in their secrets give the channel and each player the same bytes."""

import json

import dustup
from dustup.storage.store import Store
from tests.discord.bots import InAThread
from tests.discord.stand_in import StandIn
from tests.discord.tables import SHEETS, Table
from tests.discord.users import id_of

# The same dice are rolled for both. One has more secrets, so that even its revisions differ.
TWINS = (
    ("Duke Orsino: Brute (5), Riddler (2)", "Orsino", ["note Orsino Fears geese secret=yes"], None),
    (
        "Aunt Agatha: Knitter (5), Sly (1), Cook (1)",
        "Agatha",
        ['add "Wolf (3)" side=Ambush hidden=yes', "bench Wolf", "note Ann Is cursed secret=yes"],
        "cy",
    ),
)


def all_that_players_get(home, foe, name, secrets, played_by):
    sides = {"Heroes": "\n\n".join(SHEETS.values()), "Foes": foe}
    game = dustup.new_fight(sides, name="twin", seed=1, home=home)
    game.do(f'hide {name} as="The Mask"')
    with StandIn() as discord:
        table = Table(discord, InAThread(discord, Store.at(home)))
        table.bot.start()
        table.take(game)
        if played_by:
            table.do("gm", "game seat", player=played_by, plays=name)
        table.paste("gm", "do", orders="\n".join(secrets))
        offered = list(_play(table))
        table.bot.stop()
    assert discord.faults == []
    theirs = {it.id for it in discord.interactions.values() if it.user != id_of("gm")}
    replies = [
        (it.content, it.components) for it in discord.messages.values() if it.interaction in theirs
    ]
    posted = [(how, body) for how, path, body in discord.requests if "/channels/" in path]
    return json.dumps([offered, replies, posted], indent=1).splitlines()


def _play(table):
    for who in ("ann", "dee"):
        for command in ("status", "story", "help", "advise"):
            table.do(who, command)
        for command, focus in (("attack", "defender"), ("play", "side"), ("say", "speaker")):
            yield table.complete(who, command, focus)
    yield table.complete("ann", "attack", "against", defender="The Mask")
    for guess in ("Wolf", "Orsino", "Agatha"):
        table.do("ann", "attack", defender=guess)
        table.do("dee", "play", sheet=f"{guess}: Spy (3)", side="Ambush")
    table.do("gm", "declare", attacker="Ann", defender="The Mask")
    table.press("ann", "My choices")
    table.press("bo", "Roll the defence")
    table.do("gm", "defend", defender="The Mask", dice="=4 / =30")
    table.do("gm", "declare", attacker="The Mask", defender="Bo")
    table.press("bo", "Thief")
    table.do("gm", "next")
    table.do("bo", "status")


def test_nothing_tells_the_twins_apart(tmp_path):
    first, second = (all_that_players_get(tmp_path / str(n), *it) for n, it in enumerate(TWINS))
    assert first == second
    assert "lost to The Mask 30" in "".join(first)
