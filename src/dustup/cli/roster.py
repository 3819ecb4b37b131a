"""The state of play, as tables in the terminal."""

from collections.abc import Callable
from typing import Any

from rich.table import Table
from rich.text import Text

from dustup.battle import command
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.cli.terminal import SIDE_COLOURS, out, print_prose, say, text
from dustup.cli.text_map import mark_of, print_map
from dustup.core.rulebook import Kind
from dustup.core.text import counted, listed
from dustup.fight.characters import Character, Cliche
from dustup.fight.state import Adventure
from dustup.narration.battle.campaign import records, sides_shown
from dustup.narration.battle.mission import mission
from dustup.narration.fight.events import boost_words
from dustup.narration.fight.rolls import notation
from dustup.narration.fight.standing import heading
from dustup.narration.prose import sentence
from dustup.narration.telling import awaited
from dustup.rulebooks import State
from dustup.table.geometry import inches, spot


def print_standing(state: State) -> None:
    _PRINTERS[state.kind](state)
    print_prose([awaited(state)])


def _table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for each in headings:
        table.add_column(each, overflow="fold")
    return table


def _print_fight(adventure: Adventure) -> None:
    say(heading(adventure), "bold")
    table = _table("Side", "Character", "Clichés", "")
    for number, side in enumerate(adventure.sides):
        label = text(side, SIDE_COLOURS[number % len(SIDE_COLOURS)])
        for character in (c for c in adventure.characters if c.side == side):
            style = "bold" if adventure.can_roll(character) else "dim"
            cliches = Text("\n").join(_cliche(adventure, character, c) for c in character.cliches)
            table.add_row(
                label,
                text(character.name, style),
                cliches or "  unknown",
                text(_notes(adventure, character)),
            )
            label = Text()
    out.print(table)
    for character in adventure.characters:
        for note in character.notes:
            marks = ["secret" * note.secret, f"text {note.line.number}" * bool(note.line.number)]
            about_it = f" ({', '.join(filter(None, marks))})" if any(marks) else ""
            say(f"Note on {character.name}{about_it}: {note.line.text}")


def _cliche(adventure: Adventure, character: Character, cliche: Cliche) -> Text:
    kinds = adventure.fight.kinds
    in_use = (
        not adventure.fight.over
        and character.standing
        and character.cliches[character.default(kinds)] is cliche
    )
    marks = " inappropriate" * (not cliche.suits(kinds)) + " on loan" * cliche.loan
    return text(f"{'>' if in_use else ' '} {notation(cliche)}{marks}", "" if cliche.left else "dim")


def _notes(adventure: Adventure, character: Character) -> str:
    team, fighting = adventure.team_of(character), character.standing and not adventure.fight.over
    conditions = [character.condition, *(cliche.condition for cliche in character.cliches)]
    is_left_out = character.part == "out" and adventure.fight.number > 0
    notes = [
        "defeated" * (character.part == "defeated"),
        "gone" if character.gone else "sits out" * (character.benched or is_left_out),
        f"{'leads' if team.leader == character.id else 'in'} {team.name}" if team else "",
        "vengeance" * bool(team and team.vengeance and fighting),
        "vengeance next round" * bool(team and team.vengeance_owed and fighting),
        "has acted" * (fighting and character.acted),
        f"hidden as {character.alias}" if character.alias else "hidden" * character.hidden,
        f"{character.lucky.left} lucky" * bool(character.lucky.full),
        f"{character.questing.left} questing" * bool(character.questing.full),
        boost_words(character.boost),
        *(f"heals after: {condition[:60]}" for condition in conditions if condition),
    ]
    return ", ".join(filter(None, notes))


def _print_battle(battle: Battle) -> None:
    if campaign := battle.campaign:
        say(f"{campaign.name}: battle {campaign.number}", "bold")
        if battle.over:  # the table has been cleared, and the rolls are what matters
            for side in campaign.sides:
                print_prose([[sentence(side, role="heading")], *records(campaign, side)])
            return
    say(battle.scenario.name, "bold")
    print_prose([mission(battle)])
    say()
    if battle.has_table:
        print_map(battle)
    table = _table(
        "Map" * battle.has_table, "Unit", "Side", "CE", "Morale", "Leader", "Weapon", "At", ""
    )
    for unit in sorted(battle.units, key=lambda unit: sides_shown(battle).index(unit.side)):
        colour = SIDE_COLOURS[sides_shown(battle).index(unit.side)]
        table.add_row(
            text(mark_of(battle, unit) * battle.has_table, colour),
            text(unit.name, "bold"),
            text(unit.side, colour),
            *_ratings(unit),
            spot(unit.at) if unit.at else "",
            text(_remarks(battle, unit)),
            style="" if unit.standing else "dim",
        )
    out.print(table)
    for objective, holder in zip(battle.scenario.objectives, battle.holders, strict=True):
        where = (
            f" (* at {spot(objective.at)}, within {inches(objective.radius)})"
            if objective.at
            else ""
        )
        say(f"{objective.name}{where} is held by {holder or 'nobody'}.")
    _print_areas(battle)
    if command.is_in_force(battle) and battle.to_act and battle.stage != "deploying":
        left = (f"{side} {command.free_left(battle, side)}" for side in battle.scenario.sides)
        say(f"Free activations left: {', '.join(left)}.")


def _remarks(battle: Battle, unit: Unit) -> str:
    is_active = battle.active is not None and battle.active.unit == unit.id
    status = f"arrives in turn {unit.arrives}" if unit.away == "waiting" else unit.status
    go = "active" if is_active else "done" * (unit.activated and unit.standing)
    commands = (unit.commands + unit.platoon_commands) * unit.standing
    remarks = [
        f"{status * (status != 'steady')} {go}".strip(),
        f"hidden as {unit.marker}" * (unit.hidden and not unit.unknown),
        f"{unit.hq} HQ" * bool(unit.hq),
        f"under {unit.under}" * bool(unit.under),
        counted(commands, "command") * bool(commands),
    ]
    return ", ".join(filter(None, remarks))


def _print_areas(battle: Battle) -> None:
    zones = battle.scenario.zones if battle.stage == "deploying" else ()
    for sort, areas in (("a zone", zones), ("an exit", battle.scenario.exits)):
        for area in (area for area in areas if area.outline):
            corners = listed((f"({spot(corner)})" for corner in area.outline), most=8)
            say(f"{area.name} is {sort} for {area.side}, with corners at {corners}.")


def _ratings(unit: Unit) -> list[Text]:
    if unit.unknown or unit.dummy:
        return [*(Text("?" if unit.unknown else "") for _ in range(3)), Text("dummy" * unit.dummy)]
    weapon = unit.weapon.name + f", armor {unit.armor}" * bool(unit.armor)
    weapon += ", vehicle" * unit.vehicle
    return [*(Text(str(rating)) for rating in (unit.ce, unit.morale, unit.leader)), text(weapon)]


_PRINTERS: dict[Kind, Callable[[Any], None]] = {"fight": _print_fight, "battle": _print_battle}
