"""Discord's published limits, as checks. They are written from its documents, not from the bot."""

import re

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
NONCE_SECONDS = 2 * 60  # "the past few minutes"
REQUESTS_A_SECOND = 50
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
PERMISSIONS = {
    "Manage Channels": 1 << 4,
    "View Channel": 1 << 10,
    "Send Messages": 1 << 11,
    "Read Message History": 1 << 16,
    "Send Messages in Threads": 1 << 38,
}
EPHEMERAL = 1 << 6


class BrokenLimitError(Exception):
    pass


def need(holds, what):
    if not holds:
        raise BrokenLimitError(what)


def check_length(text, least, most, what):
    """By the stricter way of counting, in which an emoji is two."""
    length = len(text.encode("utf-16-le")) // 2
    need(least <= length <= most, f"{what} has {length} characters, not {least} to {most}")


def check_message(body, *, is_an_edit=False):
    if "content" in body or not is_an_edit:
        check_length((body.get("content") or "").strip(), 1, 2000, "a message")
    check_length(str(body.get("nonce", "")), 0, 25, "a nonce")
    allowed = body.get("allowed_mentions") or {}
    need(len(allowed.get("users", ())) <= 100, "over 100 users may be mentioned")
    need(not ("users" in allowed.get("parse", ()) and allowed.get("users")), "users twice over")
    rows = body.get("components") or []
    need(len(rows) <= 5, "over 5 rows of buttons")
    for row in rows:
        need(row["type"] == 1 and 1 <= len(row["components"]) <= 5, "a row is not 1 to 5 buttons")
    buttons = [button for row in rows for button in row["components"]]
    for button in buttons:
        check_length(button["label"], 1, 80, "a button's label")
        check_length(button["custom_id"], 1, 100, "a custom_id")
    need(
        len({button["custom_id"] for button in buttons}) == len(buttons), "a custom_id is repeated"
    )


def pinged_by(body):
    """With no `allowed_mentions`, everything in the text pings."""
    text, allowed = body.get("content") or "", body.get("allowed_mentions")
    parsed = {"users", "roles", "everyone"} if allowed is None else set(allowed.get("parse", ()))
    listed = {str(id) for id in (allowed or {}).get("users", ())}
    users = {id for id in re.findall(r"<@!?(\d+)>", text) if "users" in parsed or id in listed}
    roles = re.findall(r"<@&\d+>", text) if "roles" in parsed else []
    crowds = re.findall(r"@everyone|@here", text) if "everyone" in parsed else []
    return {*users, *roles, *crowds}


def check_choices(choices):
    need(len(choices) <= 25, "over 25 choices")
    for choice in choices:
        check_length(choice["name"], 1, 100, "a choice's name")
        check_length(str(choice["value"]), 1, 100, "a choice's value")


def check_modal(modal):
    check_length(modal["custom_id"], 1, 100, "a custom_id")
    check_length(modal["title"], 1, 45, "a modal's title")
    need(1 <= len(modal["components"]) <= 5, "a modal has not 1 to 5 components")
    for label in modal["components"]:
        check_length(label["label"], 1, 45, "a field's label")
        check_length(label.get("description", ""), 0, 100, "a field's description")
        check_length(label["component"]["custom_id"], 1, 100, "a custom_id")
        check_length(label["component"].get("value", ""), 0, 4000, "a field's value")
        need(not label["component"].get("label"), "a field in a label has its own label")


def check_commands(commands):
    need(len(commands) <= 100, "over 100 commands")
    need(len({command["name"] for command in commands}) == len(commands), "a name is repeated")
    for command in commands:
        need(_checked_size(command) <= 8000, f"/{command['name']} has over 8,000 characters")


def _checked_size(part):
    name, options, choices = part["name"], part.get("options", []), part.get("choices", [])
    need(re.fullmatch(r"[-\w']{1,32}", name) and name == name.lower(), f"{name} is no name")
    check_length(part["description"], 1, 100, f"the description of {name}")
    need(len(options) <= 25, f"{name} has over 25 options")
    need(len({option["name"] for option in options}) == len(options), f"{name} repeats an option")
    required = [bool(option.get("required")) for option in options]
    need(required == sorted(required, reverse=True), f"{name} has a required option too late")
    need(not (choices and part.get("autocomplete")), f"{name} has choices and completion")
    check_choices(choices)
    own = len(name) + len(part["description"])
    own += sum(len(choice["name"]) + len(str(choice["value"])) for choice in choices)
    return own + sum(map(_checked_size, options))
