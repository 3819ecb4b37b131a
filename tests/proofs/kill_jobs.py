"""What is being done when the kill comes.

A job fills a folder, whose games are in `home`, and gives the acts to carry out on a copy of it.
To add a kind, write such a function and list it in `JOBS`.
"""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import dustup
from tests.pasting import at_the_ford, rpol
from tests.running import small_fight
from tests.storage.disks import FORMAT_1

STURDY = {"heroes": "Ann: Poet (9)\nBo: Bard (9)\nCy: Thief (9)", "foes": "Ogre: Brute (14)"}


class Act(NamedTuple):
    do: Callable[[Path], object]  # given the folder; to return is to acknowledge
    # With no answer, its user sends it again without looking. Any other act must be all or nothing.
    is_sent_again: bool = False


def game_in(folder, name="g"):
    return dustup.open_game(name, home=folder / "home")


def order(text, name="g", **how):
    return Act(lambda folder: game_in(folder, name).do(text, **how), "id" in how)


def fight_in(folder, chance, *orders, name="g"):
    seed = chance.randrange(10**9)
    return small_fight(*orders, name=name, home=folder / "home", seed=seed, **STURDY)


def orders(folder, chance):
    fight_in(folder, chance)
    dustup.new_battle("lesson", name="b", home=folder / "home", seed=chance.randrange(10**9))
    story = f"narrate {'Rain. ' * chance.randrange(1, 3000)}"
    texts = "attack Ann Ogre", "hide Heroes", story, "undo 3", "redo 2", "attack Ogre Bo", "next"
    return [*map(order, texts), order("initiative", "b"), order("undo", "b")]


def seats_orders(folder, chance):
    game = fight_in(folder, chance)
    for name in ("Ann", "Bo"):
        game.seat(f"{name}'s", name)
    game.seats(wait="2 days")
    sent = [
        *[("Ann", "say Ann Together!"), ("Ann", "team Duo Ann Bo"), ("Bo", "accept")],
        *[("Bo", "say Bo Now!"), ("Ann", "attack Duo Ogre"), ("Bo", "say Bo Now!")],
    ]
    return [order(text, seat=f"{who}'s", id=str(id)) for id, (who, text) in enumerate(sent)]


def pastes(folder, chance):
    at_the_ford(name="g", home=folder / "home")

    def paste(hour):
        posts = [
            rpol(who, f"{who} goes for the ogre.\n{who} rolled {dice * 6} using {dice}d6.", at)
            for who, dice in chance.sample([("Marta Quill", 4), ("Fig", 3), ("Brother Osk", 4)], 3)
            for at in [f"{hour}:{chance.randrange(10, 60)}"]
        ]

        def do(folder):
            assert not game_in(folder).thread("".join(posts), apply=True)["doubts"]

        return Act(do, is_sent_again=True)

    return [paste(19), order("next"), order("heal Heroes"), order("heal Foes"), paste(20)]


def mends(folder, chance):
    later = "attack Bo Ogre", "attack Ogre Ann", "attack Cy Ogre", "narrate Rain."
    fight_in(folder, chance, 'attack Ann Ogre dice="=30 / =40"', *later)
    mended = (f'mend 2 dice="={total} / =40" drop=yes' for total in (50, 20, 45))
    return [*map(order, mended), order("undo"), order("redo")]


def upgrades(folder, chance):
    (folder / "home").mkdir(parents=True)
    shutil.copyfile(FORMAT_1, folder / "home/dustup.sqlite3")
    return [order("attack Ann Ogre", "Cast")]


def backups(folder, chance):
    fight_in(folder, chance, *[f"narrate {'Rain. ' * 3000}"] * 5)
    fight_in(folder, chance, "attack Ann Ogre", name="other")

    def back_up(folder):
        dustup.backup(folder / "backup.sqlite3", home=folder / "home")

    back_up(folder)
    return [order("attack Bo Ogre"), Act(back_up), order("next"), Act(back_up)]


def imports(folder, chance):
    for name in ("one", "two", "three"):
        fight_in(folder / "old", chance, "attack Ann Ogre", name=name)
    dustup.backup(folder / "backup", home=folder / "old/home")
    fight_in(folder, chance, "attack Bo Ogre").export(folder / "g.json")
    shutil.rmtree(folder / "old")
    return [
        Act(lambda it: dustup.import_backup(it / "backup", home=it / "home"), is_sent_again=True),
        Act(lambda it: dustup.import_game(it / "g.json", name="copy", home=it / "home")),
    ]


JOBS = {
    "orders": orders,
    "seats' orders, sent again": seats_orders,
    "thread pastes": pastes,
    "mends": mends,
    "upgrades": upgrades,
    "backups": backups,
    "imports": imports,
}
