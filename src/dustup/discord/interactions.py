"""Reading a call out of an interaction."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

import discord

from dustup.discord.calls import Call, User

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, read_message_history=True
)
_SUBCOMMAND, _USER = 1, 6


def call_of(interaction: discord.Interaction) -> Call:
    data = cast(dict[str, Any], interaction.data)
    name, options = _command(data)
    if interaction.type is discord.InteractionType.modal_submit:
        options = list(_fields(data["components"]))
    values = {it["name"]: text for it in options if (text := str(it.get("value", "")).strip())}
    named = next((it["value"] for it in options if it.get("type") == _USER), None)
    in_a_thread, mine = isinstance(interaction.channel, discord.Thread), interaction.permissions
    return Call(
        interaction.id,
        name,
        User(interaction.user.id, interaction.user.display_name),
        interaction.channel_id or 0,
        getattr(interaction.channel, "name", None) or "",
        values,
        _user(data.get("resolved", {}), named),
        _lacking(interaction.app_permissions, in_a_thread) if interaction.guild_id else (),
        mine.manage_channels or (in_a_thread and mine.manage_threads),
    )


def focus_of(interaction: discord.Interaction) -> str:
    """The option that is being typed."""
    _, options = _command(cast(dict[str, Any], interaction.data))
    return next((str(it["name"]) for it in options if it.get("focused")), "")


def _command(data: Mapping[str, Any]) -> tuple[str, list[dict[str, Any]]]:
    name, options = data.get("name") or data["custom_id"], data.get("options", [])
    if options and options[0]["type"] == _SUBCOMMAND:
        return f"{name} {options[0]['name']}", options[0].get("options", [])
    return name, options


def _fields(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for label in components:
        for box in label.get("components") or [label["component"]]:
            yield {"name": box["custom_id"], "value": box.get("value") or ""}


def _user(resolved: Mapping[str, Any], id: str | None) -> User | None:
    user = resolved.get("users", {}).get(id)
    if not user or user.get("bot"):
        return None
    nick = resolved.get("members", {}).get(id, {}).get("nick")
    return User(int(user["id"]), nick or user.get("global_name") or user["username"])


def _lacking(has: discord.Permissions, in_a_thread: bool) -> tuple[str, ...]:
    needed = {
        "View Channel": has.view_channel,
        "Send Messages": has.send_messages or in_a_thread,
        "Send Messages in Threads": has.send_messages_in_threads or not in_a_thread,
        "Read Message History": has.read_message_history,
    }
    return tuple(name for name, is_had in needed.items() if not (is_had or has.administrator))
