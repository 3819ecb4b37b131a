"""One input just past each stated limit. The tests check the refusal, and a benchmark times it."""

import json

UNIT = '[[unit]]\nname = "U{0}"\nside = "S{1}"\nce = {2}\nmorale = 1\nleader = 1\nat = [{3}, {4}]\n'
PIECE = '[[terrain]]\nkind = "woods"\noutline = {}\n'


def scenario(*, table=1000, units=2, ce=1, pieces=0, corners=3):
    outline = json.dumps([[n, n * n / 100] for n in range(corners)])
    forces = (UNIT.format(n, n % 2, ce, 1 + n % 99 * 2, 1 + n // 99 * 2) for n in range(units))
    return f"table = [{table}, 100]\nturns = 1\n" + "".join(forces) + PIECE.format(outline) * pieces


SHEET, BATTLE, IMPORT = ("sheet",), ("new", "battle", "x"), ("import",)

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


def command_for(case, folder):
    command, text, _ = CASES[case]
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
