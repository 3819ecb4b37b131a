"""How time and memory grow with the job, and how soon input past a limit is refused.

    python -m benchmarks.growth [WORD]

Each job is done at a usual size, and at ten and a hundred times that. Time is the
processor's, the best of three runs. Memory is the peak that Python allocates for the job, from a
run of its own. With a WORD, only the jobs that have it are done.
"""

import os
import shutil
import sys
import tempfile
import tracemalloc
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from time import process_time
from timeit import repeat

import dustup
from dustup.core.rollers import rolls_in
from dustup.readers.scenarios.building import build_scenario
from dustup.readers.scenarios.files import read_toml
from dustup.readers.sheets.reading import read_sheet
from dustup.storage.backup_imports import import_backup
from dustup.storage.store import Store
from tests.over_the_limits import CASES, MORE_CASES, campaign, command_for, scenario, within_2_gb
from tests.pasting import at_the_ford, rpol
from tests.running import export_text, imported, run, small_fight

SCALES = (1, 10, 100)


def sheet(characters, initial="C"):
    return "\n".join(f"{initial}{n}\nPoet (6), Cook (3), Bore (2)\n" for n in range(characters))


def read_a_sheet(scale):
    return partial(read_sheet, sheet(10 * scale))


def read_a_scenario(scale):
    text = scenario(units=20 * scale, pieces=5 * scale, corners=8)
    return lambda: build_scenario(read_toml(text))


def long_game(scale):
    name = f"long {scale}"
    if name not in [listing.name for listing in Store.at().listings()]:
        game = dustup.new_fight({"A": sheet(4, "A"), "B": sheet(4, "B")}, name=name, seed=1)
        orders = ("attack A0 B0 say=Ha!", "attack B1 A1", "heal A", "heal B", "next")
        for order in islice(cycle(orders), 100 * scale):
            game.do(order)
    return name


def write_a_log(scale):
    return partial(dustup.open_game(long_game(scale)).posts, format="discord")


def export_and_import(scale):
    game = Store.at().open(long_game(scale))
    return lambda: imported(export_text(game))


def attack_in_a_crowd(scale):
    game = dustup.new_fight({"A": sheet(5 * scale, "A"), "B": sheet(5 * scale, "B")}, seed=1)
    return lambda: (game.do("attack A0 B0"), game.do("undo"))


def attack_as_a_team(scale):
    game = dustup.new_fight({"A": sheet(5 * scale, "A"), "B": sheet(1, "B")}, seed=1)
    game.do(f"team All {' '.join(f'A{n}' for n in range(5 * scale))}")
    return lambda: (game.do("attack All B0"), game.do("undo"))


def scratch(name):
    (folder := Path(os.environ["DUSTUP_HOME"])).mkdir(exist_ok=True)
    return folder / name


def posts(count):
    """Each by a different character, at a foe of its own."""
    return "".join(rpol(f"A{n}", f"I hit B{n}.\nA{n} rolled 20 using 6d6.") for n in range(count))


def draft_a_thread(scale):
    text = "".join(
        rpol("Fig", f"Turnip {n} at the rats.\nFig rolled 9 using 3d6.", f"1:{n % 60:02}")
        for n in range(5 * scale)
    )
    return partial(at_the_ford().thread, text)


def draft_for_a_crowd(scale):
    game = dustup.new_fight({"A": sheet(4 * scale, "A"), "B": sheet(4 * scale, "B")}, seed=1)
    return partial(game.thread, posts(4 * scale))


def read_rollers_lines(scale):
    return lambda: list(rolls_in("Poet: 4d6 ⇒ (6, 5, 3, 3) = 17\n" * 10 * scale))


def mend_a_roll(scale):
    game = dustup.new_fight({"A": sheet(4, "A"), "B": sheet(4, "B")}, seed=1)
    game.do('attack A3 B3 dice="=30 / =10"')
    for order in islice(cycle(("attack A0 B0", "heal A0", "heal B0", "next")), 12 * scale):
        game.do(order)
    return lambda: (game.do('mend 2 dice="=10 / =30"'), game.do("undo"))


def start_a_campaign(scale):
    """Thirty battles is the limit, so at a hundred times it is the units that grow."""
    battles = min(3 * scale, 30)
    scratch("b.toml").write_text(scenario(units=10 * 3 * scale // battles))
    scratch("c.toml").write_text(campaign(battles=battles).replace("lesson", "b.toml"))
    return partial(dustup.new_campaign, scratch("c.toml"), seed=1)


def import_a_backup(scale):
    home = scratch(f"home {scale}")
    for n in range(3 * scale):
        small_fight("attack Ann Ogre", name=f"g{n}", home=home)
    dustup.backup(home / "backup", home=home)

    def work():
        with (home / "backup").open("rb") as file:
            import_backup(Store.in_memory(), file)

    return work


def check_a_record(scale):
    small_fight(*["roll 4d6"] * 20 * scale, "unseal").export(scratch("r.json"), players=True)
    return partial(dustup.verify, scratch("r.json"))


def write_a_record(scale):
    game = small_fight(*["roll 4d6"] * 20 * scale, "unseal")
    return partial(game.export, scratch("r.json"), players=True)


def look_from_a_seat(scale):
    game = dustup.new_fight({"A": sheet(2 * scale, "A"), "B": sheet(2 * scale, "B")}, seed=1)
    for n in range(2 * scale):
        game.seat(f"S{n}", f"A{n}")
    game.seats(wait="2 days")
    game.do("hide B")
    return partial(game.show, seat="S0")


def keep_notes(scale):
    game = dustup.new_fight({"A": sheet(10, "A"), "B": sheet(10, "B")}, seed=1)
    for n in range(5 * scale):
        game.do(f"note A{n % 10} {'Owes money. ' * 9}")
    return lambda: (game.do("note B0 More."), game.do("undo"))


JOBS = {
    "read a sheet of 10 characters": read_a_sheet,
    "read a scenario of 20 units and 5 pieces": read_a_scenario,
    "write the log of 100 orders": write_a_log,
    "export and import 100 orders": export_and_import,
    "attack and undo in a fight of 10": attack_in_a_crowd,
    "attack and undo as a team of 5": attack_as_a_team,
    "draft 5 posts by one player": draft_a_thread,
    "draft posts by 4 players at 4 foes": draft_for_a_crowd,
    "read 10 rollers' lines": read_rollers_lines,
    "mend a roll 12 orders back, and undo": mend_a_roll,
    "start a campaign of 30 units in all": start_a_campaign,
    "import a backup of 3 games": import_a_backup,
    "write a players' record of 20 rolls": write_a_record,
    "verify that record": check_a_record,
    "look from one of 2 seats, with deadlines": look_from_a_seat,
    "add a note to 5, and undo": keep_notes,
}


def cost(work):
    seconds = min(repeat(work, number=1, repeat=3, timer=process_time))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{1000 * seconds:,.1f} ms, {peak / 1e6:.2f} MB"


def refusal(case, folder):
    command, began = command_for(case, folder), sum(os.times()[2:4])
    ran = run(*command, preexec_fn=within_2_gb)
    assert ran.returncode == 1 and (CASES | MORE_CASES)[case][2] in ran.stderr
    return sum(os.times()[2:4]) - began


def main(word=""):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DUSTUP_HOME"] = f"{home}/home"
        print("| Job | As given | 10 times | 100 times |\n|---|---|---|---|")
        for what, job in ((what, job) for what, job in JOBS.items() if word in what):
            print(f"| {what} | {' | '.join(cost(job(scale)) for scale in SCALES)} |", flush=True)
        if word not in "refusals":
            return
        shutil.rmtree(f"{home}/home", ignore_errors=True)
        seconds = {case: refusal(case, Path(home)) for case in CASES | MORE_CASES}
    slowest = max(seconds, key=seconds.get)
    print(f"\nThe slowest of {len(seconds)} refusals: {slowest}, in {seconds[slowest]:.2f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
