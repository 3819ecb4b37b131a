"""One input just past each stated limit. The tests check the refusal, and a benchmark times it."""

import json

from dustup.core.dice import Reading
from tests.running import small_fight

UNIT = '[[unit]]\nname = "U{0}"\nside = "S{1}"\nce = {2}\nmorale = 1\nleader = 1\nat = [{3}, {4}]\n'
PIECE = '[[terrain]]\nkind = "woods"\noutline = {}\n'


def scenario(*, table=1000, units=2, ce=1, pieces=0, corners=3):
    outline = json.dumps([[n, n * n / 100] for n in range(corners)])
    forces = (UNIT.format(n, n % 2, ce, 1 + n % 99 * 2, 1 + n // 99 * 2) for n in range(units))
    return f"table = [{table}, 100]\nturns = 1\n" + "".join(forces) + PIECE.format(outline) * pieces


def campaign(*, battles):
    return '[[battle]]\nscenario = "lesson"\n' * battles


def record(*, faces):
    roll = dict.fromkeys(("step", "fight", "round", "dice", "sides", "score"), 1)
    roll |= dict.fromkeys(("breakthroughs", "undone", "mend"), False)
    roll |= {"who": "", "purpose": "", "reading": Reading.TOTAL, "source": "typed", "place": None}
    sealed = dict.fromkeys(("secret", "salt", "next_seal", "fingerprint"))
    sealed |= {"number": 1, "seal": "", "lost_until": 0, "rolls": [roll | {"faces": [1] * faces}]}
    head = {"dustup": "record", "version": 1, "game": "", "checksum": ""}
    return json.dumps(head | {"seals": [sealed]})


SHEET, BATTLE, IMPORT = ("sheet",), ("new", "battle", "x"), ("import",)
CAMPAIGN, VERIFY, THREAD = ("new", "campaign", "x"), ("verify",), ("thread", "g")
LONG, CLICHES = "x" * 201, ", ".join(f"C{n} (1)" for n in range(99))
AREA = '[[zone]]\nside = "S0"\noutline = [[0, 0], [9, 0], [9, 9]]\n'

# Each is the command before the file's name, the file, and what the refusal must say.
CASES = {
    "dice in a cliché": (SHEET, lambda: "Horde (9999999)", "1,000"),
    "characters": (SHEET, lambda: "".join(f"C{n}: Poet (1)\n" for n in range(2001)), "2,000"),
    "a name": (SHEET, lambda: f"Name: {'x' * 201}\nPoet (3)", "200"),
    "a sheet": (SHEET, lambda: "Ann: Poet (3)\n" + " " * 1_000_000, "1 MB"),
    "a nested sheet": (SHEET, lambda: '{"items":' + "[" * 900_000, "nest"),
    "dice in a rating": (BATTLE, lambda: scenario(ce=1001), "1,000"),
    "units": (BATTLE, lambda: scenario(units=2001), "2,000"),
    "pieces of terrain": (BATTLE, lambda: scenario(pieces=501), "500"),
    "corners": (BATTLE, lambda: scenario(pieces=250, corners=201), "200"),
    "the table": (BATTLE, lambda: scenario(table=1001), "1,000"),
    "a description": (BATTLE, lambda: f'description = "{"x" * 20_001}"\n' + scenario(), "20,000"),
    "a scenario": (BATTLE, lambda: scenario() + "#" * 1_000_000, "1 MB"),
    "a nested scenario": (BATTLE, lambda: "a = " + "[" * 900_000, "nest"),
    "a dotted key": (BATTLE, lambda: "a." * 400_000 + "a = 1", "nest"),
    "an import": (IMPORT, None, "200 MB"),
    "a nested import": (IMPORT, lambda: "[" * 50_000_000, "nest"),
}

# Quicker to check, in the tests' own process. Those with no file are whole commands. The game is g.
MORE_CASES = {
    "zones and exits": (BATTLE, lambda: scenario() + AREA * 101, "100"),
    "points": (BATTLE, lambda: scenario() + "[points]\nS0 = 1000001", "1,000,000"),
    "a campaign": (CAMPAIGN, lambda: campaign(battles=1) + "#" * 1_000_000, "1 MB"),
    "battles in a campaign": (CAMPAIGN, lambda: campaign(battles=31), "30"),
    "a nested campaign": (CAMPAIGN, lambda: "battle = " + "[" * 900_000, "nest"),
    "a scenario's path": (CAMPAIGN, lambda: f'[[battle]]\nscenario = "{"x" * 1001}"', "1,000"),
    "a paste": (THREAD, lambda: "Ann: I hit.\n" * 90_000, "1 MB"),
    "a record": (VERIFY, lambda: " " * 50_000_001, "50 MB"),
    "faces in a record": (VERIFY, lambda: record(faces=5_000_001), "5,000,000"),
    "a nested record": (VERIFY, lambda: "[" * 900_000, "nest"),
    "plain dice": (("do", "g", "roll 1001d6"), (), "1,000"),
    "faces on a plain die": (("do", "g", "roll 1d1001"), (), "1,000"),
    "a handle": (("do", "g", f"player Ann {LONG}"), (), "200"),
    "an alias": (("do", "g", f"hide Ogre as={LONG}"), (), "200"),
    "a note": (("do", "g", f"note Ann {'x' * 20_001}"), (), "20,000"),
    "clichés learnt": (("do", "g", f"learn Ann {CLICHES}"), (), "100"),
    "a seat's name": (("seat", "g", LONG), (), "200"),
    "a wait": (("seat", "g", "--wait", "91 days"), (), "90"),
    "a time zone": (("seat", "g", "--time-zone", LONG), (), "200"),
    "a generated force": (("generate", "--size", "13", "--output", "x.toml"), (), "12"),
}


def command_for(case, folder):
    command, text, _ = (CASES | MORE_CASES)[case]
    if "g" in command and not (folder / "home").exists():
        small_fight(name="g", home=folder / "home")
    if text == ():
        return command
    path = folder / "input.txt"
    with path.open("wb") as file:
        if text:
            file.write(text().encode())
        else:
            file.truncate(200_000_001)
    return [*command, str(path)]


def within_2_gb():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9))
