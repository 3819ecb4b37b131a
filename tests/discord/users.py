"""People in the stand-in's channels, doing only what Discord's own client would let them."""

import time
import zlib
from dataclasses import dataclass, replace

from dustup.discord.bulletin import owed
from dustup.discord.sitting import game_of
from dustup.storage import channels
from tests.discord.published import ANSWER_SECONDS, PERMISSIONS
from tests.discord.stand_in import GUILD, StandIn

_THREAD = {"parent_id": "1", "owner_id": "1", "message_count": 0, "member_count": 0}
_THREAD["thread_metadata"] = {
    "archived": False,
    "auto_archive_duration": 60,
    "archive_timestamp": "2030-01-01T00:00:00+00:00",
}


class NotAllowedError(Exception):
    """Discord's client would not have sent it."""


def id_of(name):
    return 1_000_000_000_000_000_000 + zlib.crc32(name.encode())


def until(condition, seconds=30, every=0.004):
    """The time only stops a test that has failed already from waiting for ever."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("The bot never got there.")
        time.sleep(every)
    return found


def is_settled(store):
    """Whether no channel is owed anything."""
    with store.database.transaction() as connection:
        every = channels.every(connection)
        if any(it.is_closed or channels.next_letter(connection, it.game) for it in every):
            return False
    in_play = {listing.id for listing in store.listings()}
    return all(owed(game_of(store, it), it).channel == it for it in every if it.game in in_play)


@dataclass(frozen=True)
class User:
    """`channel` is a name. One that starts with "thread" is a thread, and "dm" is no server's."""

    discord: StandIn
    name: str
    channel: str = "tavern"
    moderates: bool = False

    @property
    def id(self):
        return id_of(self.name)

    @property
    def channel_id(self):
        return id_of(f"#{self.channel}")

    def at(self, channel):
        return replace(self, channel=channel)

    def sees(self):
        return self.discord.shown(self.channel_id, self.id)

    def chat(self, text):
        self.discord.add_message(self.channel_id, _user(self.name), {"content": text})

    def begin(self, command, /, **values):
        """Give a slash command, and do not wait."""
        return self._interact(2, self._command(command, values))

    def begin_press(self, message, label):
        data = {"custom_id": message.buttons[label], "component_type": 2}
        return self._interact(3, data, message=message.as_json())

    def begin_submit(self, modal, /, **values):
        boxes = {it["component"]["custom_id"]: it["component"] for it in modal["components"]}
        if unknown := values.keys() - boxes.keys():
            raise NotAllowedError(f"The box has {', '.join(boxes)}, and no {min(unknown)}.")
        fields = []
        for name, box in boxes.items():
            value = values.get(name, box.get("value", ""))
            if (box["required"] and not value) or len(value) > 4000:
                raise NotAllowedError(f"{name} takes 1 to 4,000 characters.")
            fields.append({"type": 18, "component": {"type": 4, "custom_id": name, "value": value}})
        return self._interact(5, {"custom_id": modal["custom_id"], "components": fields})

    def complete(self, command, focus, /, **values):
        asked = self._interact(4, self._command(command, {focus: ""} | values, focus))
        return answer_to(asked, self.discord)["data"]["choices"]

    def with_button(self, label):
        """The latest message that has it, and the label in full."""
        for message in reversed(self.sees()):
            for whole in sorted(message.buttons, key=len):
                if label.lower() in whole.lower():
                    return message, whole
        raise NotAllowedError(f"{self.name} sees no button called {label}.")

    def _command(self, command, values, focus=None):
        top, *rest = command.split()
        found = _named(self.discord.commands, top, "command")
        if self.channel == "dm" and 1 not in found.get("contexts", [1]):
            raise NotAllowedError(f"/{top} is only for servers.")
        if rest or any(option["type"] == 1 for option in found["options"]):
            found = _named(found["options"], " ".join(rest), f"part of /{top}")
        options, users = [], {}
        for name, value in values.items():
            option = _named(found["options"], name, f"option of /{command}")
            if name == focus and not option.get("autocomplete"):
                raise NotAllowedError(f"{name} has no completion.")
            if option["type"] == 6:
                users[str(id_of(value))] = _user(value)
            given = {"name": name, "type": option["type"], "value": _value(option, str(value))}
            options.append(given | ({"focused": True} if name == focus else {}))
        missing = [
            it["name"] for it in found["options"] if it["required"] and it["name"] not in values
        ]
        if missing and not focus:
            raise NotAllowedError(f"/{command} needs {', '.join(missing)}.")
        options = [{"type": 1, "name": rest[0], "options": options}] if rest else options
        return {"id": "1", "name": top, "type": 1, "options": options, "resolved": {"users": users}}

    def _interact(self, type, data, **more):
        channel, user = {"id": str(self.channel_id), "name": self.channel}, _user(self.name)
        if self.channel == "dm":
            where = {"user": user, "channel": channel | {"type": 1, "recipients": [user]}}
        else:
            if is_a_thread := self.channel.startswith("thread"):
                self.discord.threads.add(self.channel_id)
            channel |= {"type": 11, **_THREAD} if is_a_thread else {"type": 0, "position": 0}
            may = PERMISSIONS["Manage Channels"] * self.moderates
            member = {"user": user, "roles": [], "flags": 0, "permissions": str(may)}
            where = {"guild_id": str(GUILD), "member": member, "channel": channel}
        return self.discord.interact(type, self.id, self.channel_id, where | more | {"data": data})


def answer_to(interaction, discord):
    """Its first response, which must come in time."""
    until(lambda: interaction.callback or discord.now() - interaction.made_at > ANSWER_SECONDS + 1)
    if not interaction.callback:
        raise TimeoutError("The application did not respond.")
    return interaction.callback


def is_replied_to(interaction):
    return bool(interaction.replies) and not interaction.replies[0].is_loading


def _user(name):
    return {"id": str(id_of(name)), "username": name, "discriminator": "0", "avatar": None}


def _named(parts, name, what):
    for part in parts:
        if part["name"] == name:
            return part
    raise NotAllowedError(f"No {what} is {name!r}. Try: {', '.join(p['name'] for p in parts)}")


def _value(option, typed):
    words = [choice["value"] for choice in option.get("choices", ())]
    if words and typed not in words:
        raise NotAllowedError(f"{option['name']} is one of: {', '.join(words)}")
    if option["type"] == 4:
        if not typed.removeprefix("-").isdecimal() or abs(int(typed)) >= 2**53:
            raise NotAllowedError(f"{option['name']} is a whole number.")
        return int(typed)
    if len(typed) > 6000:
        raise NotAllowedError("An option holds 6,000 characters.")
    return str(id_of(typed)) if option["type"] == 6 else typed.replace("\n", " ")
