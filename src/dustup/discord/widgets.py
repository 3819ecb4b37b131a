"""Buttons, forms and commands, in discord.py's and Discord's own shapes.

Every view is stopped before it is sent. discord.py then keeps nothing in memory for it, and its
presses reach the client by their ids, before a restart or after.
"""

from collections.abc import Iterable
from typing import Any

import discord
from discord import ui

from dustup.discord import limits
from dustup.discord.calls import Command, Form, Option
from dustup.discord.writing import short, start_of
from dustup.storage.channels import Buttons

_TYPES = {"text": 3, "number": 4, "user": 6}
_SUBCOMMAND = 1
_IN_A_SERVER = {"contexts": [0], "integration_types": [0]}


def view_of(buttons: Buttons) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(buttons):
        for label, id, style in row:
            look = discord.ButtonStyle[style]
            view.add_item(ui.Button(label=label, custom_id=id, style=look, row=number))
    view.stop()
    return view


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=short(f"/{form.command}", limits.HEADING), custom_id=form.command)
    for option, value in form.fields[: limits.FIELDS]:
        is_long = option.name == form.long
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=option.name,
            style=discord.TextStyle.long if is_long else discord.TextStyle.short,
            default=start_of(value, limits.FIELD) or None,
            required=is_long,
        )
        help = short(option.help, limits.CHOICE)
        modal.add_item(ui.Label(text=option.name.capitalize(), description=help, component=box))
    modal.stop()
    return modal


def registration(commands: Iterable[Command], groups: dict[str, str]) -> list[dict[str, Any]]:
    """A command of two words is one of a group's."""
    tops: dict[str, dict[str, Any]] = {}
    for command in commands:
        top, _, rest = command.name.partition(" ")
        own = {
            "description": short(command.help, limits.CHOICE),
            "options": list(map(_option, command.options)),
        }
        about = {"description": groups[top], "options": []} if rest else own
        where = {} if command.anywhere else _IN_A_SERVER
        entry = tops.setdefault(top, {"type": 1, "name": top, **about, **where})
        if rest:
            entry["options"].append({"type": _SUBCOMMAND, "name": rest, **own})
    return list(tops.values())


def _option(option: Option) -> dict[str, Any]:
    choices = [{"name": word, "value": word} for word in option.words]
    return {
        "type": _TYPES[option.takes],
        "name": option.name,
        "description": short(option.help, limits.CHOICE),
        "required": option.required,
        **({"choices": choices} if choices else {"autocomplete": True} if option.completes else {}),
    }
