"""Mutation fuzzers for the readers. Only a `DustupError` may come out of any of them.

    python -m tests.proofs.fuzzing READER SECONDS [SEED]

The seconds are the processor's. Whatever is accepted is then used: written back, played or posted.
"""

import io
import json
import random
import signal
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import asdict
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

import dustup
from dustup.core.dice import Pool, Reading
from dustup.core.errors import DustupError
from dustup.core.players_record import as_text
from dustup.core.rollers import rolls_in
from dustup.core.seats import GM, PUBLIC
from dustup.core.seeded import SeededDice
from dustup.core.text import quoted
from dustup.core.typed import TypedDice
from dustup.lab.campaigns import drawn_up
from dustup.play import starting
from dustup.play.ordering import give
from dustup.play.posting import write_post
from dustup.play.verifying import verdict_on
from dustup.readers.campaigns.files import among
from dustup.readers.orders.verbs import VERBS
from dustup.readers.players_record import read_record
from dustup.readers.scenarios.building import build_scenario
from dustup.readers.scenarios.files import built_in_names, load_scenario, read_toml, scenario_text
from dustup.readers.sheets.reading import read_sheet, write_sheet
from dustup.render.battle_report import battle_report
from dustup.seats.record import record_of
from dustup.seats.seen_game import SeenGame
from dustup.storage.backup_imports import import_backup
from dustup.storage.database import Database
from dustup.storage.drafts import Drafts
from dustup.storage.seating import seating_of
from dustup.storage.store import Store
from dustup.views.dice_record import dice_record
from dustup.views.game import view
from tests.core.test_rollers import WITH_FACES
from tests.pasting import CASES, HANDLES, LOSS, at_the_ford
from tests.readers.test_thread_forums import FORUMS
from tests.running import export_text, imported, small_fight
from tests.seals.records import covered_up
from tests.storage.disks import FORMAT_1, sql

TESTS = Path(__file__).parents[1]
SHEETS = [path.read_text("utf-8") for path in sorted((TESTS / "cases/sheets").glob("*.txt"))] + [
    "Name,Cliché,Dice\nAnn,Poet,3\nAnn,Cook,2",
    '{"name": "Ann", "items": [{"type": "cliche", "name": "Poet", "system": {"dice": "3"}}]}',
]
THREADS = [path.read_text("utf-8") for path in sorted(CASES.glob("*.txt"))] + [*FORUMS.values()]
SCENARIOS = [scenario_text(name) for name in built_in_names()]
EXPORTS = [(TESTS / f"fixtures/format-1/{kind}.json").read_text("utf-8") for kind in VERBS]
EXPORTS += [export_text(imported(text)) for text in EXPORTS]  # in the present format

ROLLERS_LINES = [*WITH_FACES, "4d6 = 17", "I rolled a 17!", "4d6+2: 19", "4d6kh3: 14", "=17"]
CAMPAIGN = """name = "War"
description = "Two ways to lose it."
replacements = 3
[rules]
rally = "opposed"
[[battle]]
name = "First"
scenario = "lesson"
points = { Axis = 1 }
next = { Allies = "Second", Axis = "Third" }
[[battle]]
name = "Second"
scenario = "sent.toml"
rename = { "1st Squad" = "Easy", Pioneers = "Karl" }
next = { Allies = "end" }
[[battle]]
name = "Third"
"""
LAST_BATTLES = ['scenario = "lesson"'] * 3 + ['generate = "meeting"\nsize = 3\nseed = 2']

SCRAPS = [
    *"()[]{}\"“”'=,:;/\\#*|.-+?\n\r\t\0\x1b\ufeff\u00a0\u202e\ud800é李٣²😀",
    *("0", "1", "-1", "1001", "9" * 30, "1e999", "nan", "inf", "true", "3d10", "[[", " " * 50),
    *("Name:", "[b]", "[[unit]]", "[rules]", "1979-05-27", "x" * 250),
]
VALUES = [None, True, 0, 1, 2, -1, 7, 1001, 10**30, 0.5, 1e308, "", "x", "\ud800", [], {}, [0, 0]]
WORDS = {
    "fight": ["Marta", "Osk", "Fig", "Ogre", "Rats", "Company", "Innkeeper", "Pickpocket", "Foes"],
    "battle": ["Able", "Baker", "Anton", "Bruno", "Well", "Allies", "9,9", "12.5,8", "17,9"],
}
NUMBERS = ["0", "1", "2", "3", "1000"]
ROLLS = ["?", "...", "? / ?", "=9 / =3", "6 6 6 / ...", ""]


def mutated(text, rng):
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(text) + 1)
        end, elsewhere = at + rng.choice((0, 0, 1, 3, 20)), rng.randrange(len(text) + 1)
        scrap = rng.choice(
            (rng.choice(SCRAPS), "", text[elsewhere : elsewhere + rng.randrange(40)])
        )
        text = text[:at] + scrap + text[end:]
    return text


def scrambled(document, rng):
    """Change one value somewhere inside, to nonsense or to a near miss."""
    places, waiting = [], [document]
    while waiting:
        holder = waiting.pop()
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            if isinstance(holder[key], dict | list):
                waiting.append(holder[key])
    holder, key = rng.choice(places)
    if rng.random() < 0.15:
        del holder[key]
    elif type(holder[key]) is int and rng.random() < 0.6:
        holder[key] += rng.choice((-1, 1, 5))
    else:
        holder[key] = json.loads(json.dumps(rng.choice(VALUES)))
    return document


def any_order(kind, rng):
    verb = rng.choice([v for v in VERBS[kind].values() if v.name not in ("advise", "auto")])
    words = [verb.name]
    for slot in verb.slots:
        for _ in range(rng.randint(2, 3) if slot.repeats and slot.required else 1):
            choices = slot.kind.words or (NUMBERS if slot.kind.label == "N" else WORDS[kind])
            if slot.required or rng.random() < (0.15 if slot.key else 0.7):
                words.append(f"{slot.key}=" * bool(slot.key) + rng.choice(choices))
    if rng.random() < 0.2:
        words.append(f'dice="{rng.choice(ROLLS)}"')
    return mutated(" ".join(words), rng) if rng.random() < 0.3 else " ".join(words)


def play_on(game, rng, orders):
    for _ in range(orders):
        with suppress(DustupError):
            list(give(game, GM, any_order(game.kind, rng)).steps)


def look_at(game):
    for seat in (GM, PUBLIC, *seating_of(game).seats):
        json.dumps(view(SeenGame(game, seat)), ensure_ascii=False, default=asdict).encode()
    write_post(game, "discord")
    dice_record(SeenGame(game, PUBLIC))


def fuzz_sheet(rng):
    sheet = read_sheet(mutated("\n\n".join(rng.sample(SHEETS, rng.randint(1, 2))), rng))
    again = read_sheet(write_sheet(sheet.characters))
    assert [c.name for c in again.characters] == [c.name for c in sheet.characters]


def fuzz_scenario(rng):
    text = rng.choice(SCENARIOS)
    if rng.random() < 0.5:
        scenario = build_scenario(read_toml(mutated(text, rng)))
    else:
        scenario = build_scenario(scrambled(read_toml(text), rng))
    try:
        look_at(starting.start_battle(Store.in_memory(), "g", scenario, seed=1))
    except DustupError as error:
        raise AssertionError("A scenario that was accepted must make a game.") from error


def fuzz_order(rng):
    game = imported(rng.choice(EXPORTS))
    play_on(game, rng, 60)
    try:
        look_at(imported(export_text(game)))
    except DustupError as error:
        raise AssertionError("Whatever orders were taken, the game must open again.") from error


def fuzz_import(rng):
    text = rng.choice(EXPORTS)
    text = (
        mutated(text, rng) if rng.random() < 0.2 else json.dumps(scrambled(json.loads(text), rng))
    )
    game = imported(text)
    play_on(game, rng, 10)
    look_at(game)


def fuzz_thread(rng):
    game = at_the_ford(*rng.choice(((), HANDLES, LOSS, ("declare Ogre Marta",))))
    text, answers = mutated("\n".join(rng.sample(THREADS, rng.randint(1, 2))), rng), {}
    for _ in range(4):
        doubts = [doubt for doubt in game.thread(text, answers=answers)["doubts"] if doubt["id"]]
        answers |= {doubt["id"]: rng.choice(doubt["answers"])["value"] for doubt in doubts[:1]}
    game.thread(text, answers=answers, apply=True, foes=True)
    game.log(format="bbcode")


def fuzz_roller(rng):
    line = " ".join(rng.sample(ROLLERS_LINES, rng.choice((1, 1, 1, 2))))
    for _ in range(rng.randrange(3)):
        at = rng.randrange(len(line))
        line = line[:at] + rng.choice("0123456789d+ ,⚅") + line[at + rng.randrange(2) :]
    line = mutated(line, rng) if rng.random() < 0.7 else line
    ends = [end for rolled in rolls_in(line) for end in rolled.span]
    assert all(0 <= end <= len(line) for end in ends) and ends[::2] == sorted(ends[::2])
    pool = Pool(0, "Ann", "Us", "attack", 4, Reading.TOTAL)
    roll = TypedDice(line, SeededDice(1, round=1)).roll(pool)
    assert 4 <= roll.score <= 24 and {*roll.shown} <= {1, 2, 3, 4, 5, 6}
    assert not roll.shown or (len(roll.shown), sum(roll.shown)) == (4, roll.score)
    if rng.random() < 0.05:
        small_fight(f"attack Ann Ogre dice={quoted(f'{line} / ?')}").log(format="bbcode")


def fuzz_campaign(rng):
    text = CAMPAIGN + rng.choice(LAST_BATTLES)
    sent = {"sent.toml": scenario_text("lesson")}
    if (luck := rng.random()) < 0.1:
        sent["sent.toml"] = mutated(sent["sent.toml"], rng)
    file = among(sent | {"war.toml": mutated(text, rng) if 0.1 < luck < 0.55 else text})
    if luck >= 0.55:
        scrambled(file.document, rng)
    campaign = drawn_up(file, seed=1)
    try:
        game = starting.start_campaign(Store.in_memory(), "g", campaign, seed=1)
        for _ in campaign.engagements:
            give(game, GM, f"concede {quoted(rng.choice(campaign.sides))}")
            if game.position().state.campaign.over:
                break
            give(game, GM, "battle")
        assert game.position().state.campaign.over
        look_at(game := imported(export_text(game)))
        battle_report(SeenGame(game, PUBLIC))
    except DustupError as error:
        raise AssertionError("A campaign that was accepted must be playable.") from error


def sealed_fight(**where):
    """With rolls that were typed, undone, mended and hidden, under three seals."""
    return small_fight(
        *("attack Ann Ogre", "undo", 'attack Ann Ogre dice="1 2 3 4 / ?"', "attack Bo Ogre"),
        *('mend 4 dice="6 6 6 6 / ?"', "unseal", "hide Ogre", "roll 2d6", "attack Ogre Cy"),
        *("unseal", "roll 1d20"),
        **where,
    )


def with_no_chance():
    """Keys and the seeds after an unsealing come out the same, so that a case can be repeated."""
    return patch("random._urandom", random.Random(1).randbytes)


@cache
def backups():
    with tempfile.TemporaryDirectory() as home, with_no_chance():
        store = Store(Database(Path(home), clock=lambda: 1e9))
        game = dustup.Game(store.open(sealed_fight(name="fight", home=home).name))
        game.seat("ann", "Ann")
        game.seats(wait="2 days")
        game.do("offer Bore (2)", seat="ann", id="1")
        game.do("next")
        game.wording({next(iter(game.wording())): "Ho!"})
        game.posts(new=True)
        battle = dustup.Game(starting.start_battle(store, "b", load_scenario("lesson"), seed=1))
        battle.seat("allies", "Allies")
        battle.do("initiative")
        Drafts(store.database).add("draft", SCENARIOS[0])
        sql(Path(home, "dustup.sqlite3"), "UPDATE drafts SET edited_at = '2001-09-09 01:46:40'")
        dustup.backup(path := Path(home, "backup"), home=home)
        return [FORMAT_1.read_bytes(), *[path.read_bytes()] * 3]


def with_a_cell_changed(data, rng):
    """As a database browser would do it, so the file itself is sound."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as file:
        file.deserialize(data)
        tables = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        (table,) = rng.choice([*tables, ("games",), ("games",)])
        found = file.execute(f"SELECT * FROM {table}")
        at, rows = rng.randrange(len(found.description)), found.fetchall()
        column, old = found.description[at][0], rng.choice(rows)[at] if rows else 0
        near = mutated(old, rng) if isinstance(old, str) else old + rng.choice((-1, 1, 5))
        far = rng.choice((0, -1, 2**62, 0.5, "", "x", "[]", b"\xff"))
        new = rng.choice((near, far))
        with suppress(sqlite3.Error, UnicodeError):
            if (luck := rng.random()) < 0.05:
                file.execute(f'ALTER TABLE {table} DROP "{column}"')
            elif luck < 0.15:
                file.execute(f'DELETE FROM {table} WHERE "{column}" = ?', (old,))
            else:
                file.execute(f'UPDATE {table} SET "{column}" = ? WHERE "{column}" = ?', (new, old))
        return file.serialize()


def fuzz_backup(rng):
    data, luck = bytearray(rng.choice(backups())), rng.random()
    if luck < 0.6:
        data = with_a_cell_changed(data, rng)
    elif luck < 0.65:
        del data[rng.randrange(len(data)) :]
    else:
        for _ in range(rng.choice((1, 3, 20))):
            while not data[at := rng.randrange(rng.choice((4096, len(data), len(data))))]:
                pass
            data[at] ^= 1 << rng.randrange(8)
    use_backup(data, rng)


def use_backup(data, rng):
    account = import_backup(store := Store.in_memory(), io.BytesIO(data))
    json.dumps(asdict(account), ensure_ascii=False).encode()
    try:
        for listing in store.listings():
            json.dumps(listing.as_json())
            look_at(game := store.take(listing))
            play_on(game, rng, 3)
            imported(export_text(game))
    except DustupError as error:
        raise AssertionError("A game that was imported must open, and export.") from error


@cache
def honest_record():
    with with_no_chance():
        return "".join(as_text(record_of(sealed_fight()._saved, None)))


def fuzz_record(rng):
    text, is_covered_up = honest_record(), False
    if rng.random() < 0.3:
        text = mutated(text, rng)
    else:
        record = scrambled(json.loads(text), rng)
        if is_covered_up := rng.random() < 0.7 and isinstance(record.get("seals"), list):
            record = covered_up(record)
        text = json.dumps(record)
    verdict = verdict_on(record := read_record(text))
    json.dumps(verdict, ensure_ascii=False).encode()
    if verdict["ok"] and not is_covered_up:
        assert record["seals"] == json.loads(honest_record())["seals"], "A change went unnoticed."


STUCK = 20  # seconds of CPU time
FUZZERS = {
    "thread": fuzz_thread,
    "roller": fuzz_roller,
    "campaign": fuzz_campaign,
    "backup": fuzz_backup,
    "record": fuzz_record,
    "sheet": fuzz_sheet,
    "order": fuzz_order,
    "scenario": fuzz_scenario,
    "import": fuzz_import,
}


def is_accepted(reader, seed):
    try:
        FUZZERS[reader](random.Random(seed))
    except DustupError as refusal:
        assert str(refusal).strip()
        return False
    except Exception as fault:
        fault.add_note(f"To repeat it: is_accepted({reader!r}, {seed})")
        raise
    return True


def give_up(*_):
    raise TimeoutError(f"One case has taken {STUCK} s.")


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, give_up)
    reader, until = sys.argv[1], time.process_time() + float(sys.argv[2])
    first, accepted = int(sys.argv[3]) if sys.argv[3:] else random.randrange(10**9), 0
    for cases in count(1):
        signal.setitimer(signal.ITIMER_PROF, STUCK)
        accepted += is_accepted(reader, first + cases)
        if time.process_time() > until:
            break
    print(f"{reader}: {cases:,} cases from seed {first}, {accepted:,} accepted, no fault")
