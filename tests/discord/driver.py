"""What `by_hand` talks to: the stand-in, the bot, and each user's view as text."""

import asyncio
import re
import signal
import threading
import time
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from dustup.storage.store import Store
from tests.discord.bots import AsAProcess
from tests.discord.stand_in import StandIn
from tests.discord.users import (
    NotAllowedError,
    User,
    answer_to,
    id_of,
    is_replied_to,
    is_settled,
    until,
)


class Driver:
    def __init__(self, discord, bot, store):
        self.discord, self.bot, self.store = discord, bot, store
        self.quit = threading.Event()
        self._names, self._boxes, self._read = {}, {}, defaultdict(dict)

    def act(self, who, action="new", *words):
        try:
            if who in ("bot", "discord"):
                return self._backstage(action, *words)
            name, _, channel = who.partition("#")
            user = User(self.discord, name, channel or "tavern", name.startswith("mod"))
            self._names[str(user.id)] = name
            return self._as(user, action, list(words))
        except (NotAllowedError, TimeoutError) as why:
            return f"Discord: {why}"
        finally:
            while self.discord.faults:
                print("The bot broke a limit:", self.discord.faults.pop(), flush=True)

    def _backstage(self, action, *words):
        if action in ("stop", "kill") and self.bot.pid:
            self.bot.stop(signal.SIGKILL if action == "kill" else signal.SIGINT)
        elif action == "start" and not self.bot.pid:
            self.bot.start()
        elif action == "drop" and self.discord.is_connected:
            self.discord.drop()
        elif action in ("deny", "allow"):
            self.discord.denied[id_of("#tavern")] = set(words if action == "deny" else ())
        elif action == "quit":
            self.quit.set()
        else:
            return "Nothing to do. See --help."
        return "Done."

    def _as(self, user, action, words):
        values = dict(word.split("=", 1) for word in words if "=" in word)
        plain = [word for word in words if "=" not in word]
        self._names |= {str(id_of(it)): it for it in values.values()}
        if action == "commands":
            return self._commands(" ".join(words).removeprefix("/"))
        if action == "complete" and values and plain:
            command = " ".join(plain).removeprefix("/")
            found = user.complete(command, list(values)[-1], **values)
            return "\n".join(choice["name"] for choice in found) or "No options match."
        if action.startswith("/"):
            return self._await(user, user.begin(" ".join([action[1:], *plain]), **values))
        if action == "press":
            return self._await(user, user.begin_press(*user.with_button(" ".join(words))))
        if action == "fill" and user in self._boxes:
            return self._await(user, user.begin_submit(self._boxes[user], **values))
        if action == "chat":
            user.chat(" ".join(words))
        elif action == "look":
            self._read[user].clear()
        elif action != "new":
            raise NotAllowedError("That is no action, or no box is open. See --help.")
        return self._news(user)

    def _await(self, user, interaction):
        self._boxes.pop(user, None)
        if (response := answer_to(interaction, self.discord))["type"] != 9:
            until(lambda: is_replied_to(interaction), 120)
            time.sleep(0.2)  # for any further parts
            return self._news(user)
        box = self._boxes[user] = response["data"]
        lines = [f"A box opens, called {box['title']}. Answer it with: fill NAME=VALUE ..."]
        for it in box["components"]:
            field = it["component"]
            holds = f" [{field['value']}]" if field.get("value") else ""
            lines.append(f"  {field['custom_id']}: {it['description']}{holds}")
        return "\n".join(lines)

    def _news(self, user):
        with suppress(TimeoutError):
            until(lambda: not self.bot.pid or is_settled(self.store), 3, 0.05)
        read, shown = self._read[user], []
        now = {message.id: self._written(message, user) for message in user.sees()}
        for id, text in now.items():
            if read.get(id) != text:
                shown.append(text.replace("\n", " (edited)\n", 1) if id in read else text)
        shown += ["--- a message was deleted"] * len(read.keys() - now.keys())
        self._read[user] = now
        return "\n".join(shown) or "Nothing is new."

    def _written(self, message, user):
        marks = " (only you can see this)" * bool(message.only_for)
        marks += " (pings you)" * (str(user.id) in message.pinged)
        text = re.sub(r"<@(\d+)>", lambda it: f"@{self._names.get(it[1], it[1])}", message.content)
        rows = [" ".join(f"[{it['label']}]" for it in r["components"]) for r in message.components]
        return "\n".join([f"--- {message.author['username']}{marks}", text or "thinking…", *rows])

    def _commands(self, wanted):
        lines = []
        for top in self.discord.commands:
            group = [
                (f"{top['name']} {it['name']}", it) for it in top["options"] if it["type"] == 1
            ]
            for name, it in group or [(top["name"], top)]:
                if wanted in ("", name, top["name"]):
                    lines.append(f"/{name}  {it['description']}")
                for option in it["options"] if wanted == name else ():
                    needed = " (required)" * option["required"]
                    lines.append(f"  {option['name']}{needed}: {option['description']}")
        return "\n".join(lines) or "There is no such command."


def serve(home):
    async def act(request):
        return web.Response(text=await asyncio.to_thread(driver.act, *await request.json()))

    home.mkdir(parents=True, exist_ok=True)
    discord = StandIn()
    discord.app.router.add_post("/by-hand", act)
    with discord, AsAProcess(discord, home) as bot:
        driver = Driver(discord, bot, Store.at(home))
        bot.start()
        (home / "stand-in.port").write_text(str(discord.port))
        print("The stand-in is ready. Nothing here reaches the real Discord.", flush=True)
        try:
            with suppress(KeyboardInterrupt):
                driver.quit.wait()
                time.sleep(0.2)  # for the answer to that
        finally:
            (home / "stand-in.port").unlink()
