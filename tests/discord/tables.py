"""A bot and its users, for tests: each action waits until nothing more will come of it."""

from dataclasses import dataclass

import dustup
from dustup.play.game import Game
from dustup.storage import channels
from tests.discord.bots import InAThread
from tests.discord.stand_in import StandIn
from tests.discord.users import User, answer_to, id_of, is_replied_to, is_settled, until

SHEETS = {"ann": "Ann: Poet (4), Cook (2)", "bo": "Bo\n- Bard (3)\n- Thief (3)"}


@dataclass
class Table:
    discord: StandIn
    bot: InAThread
    settles: bool = True

    def user(self, who):
        name, _, channel = who.partition("#")
        return User(self.discord, name, channel or "tavern", name == "mod")

    def do(self, who, command, /, **values):
        return self.reply_to(self.user(who).begin(command, **values))

    def paste(self, who, command, /, given=None, **values):
        user = self.user(who)
        response = answer_to(user.begin(command, **given or {}), self.discord)
        assert response["type"] == 9, response
        return self.reply_to(user.begin_submit(response["data"], **values))

    def press(self, who, label, message=None):
        user = self.user(who)
        pressed = (message, label) if message else user.with_button(label)
        return self.reply_to(user.begin_press(*pressed))

    def correct(self, who, **values):
        """What the box held when it opened again, and the reply to it."""
        user = self.user(who)
        box = answer_to(user.begin_press(*user.with_button("Correct it")), self.discord)["data"]
        fields = (it["component"] for it in box["components"])
        held = {it["custom_id"]: it["value"] for it in fields if it.get("value")}
        return held, self.reply_to(user.begin_submit(box, **values))

    def complete(self, who, command, focus, /, **values):
        return [choice["value"] for choice in self.user(who).complete(command, focus, **values)]

    def reply_to(self, interaction):
        until(lambda: is_replied_to(interaction) and not self.bot.bot._answering)
        self.settle()
        return "\n".join(message.content for message in interaction.replies)

    def settle(self):
        if self.settles:
            until(lambda: is_settled(self.bot.store), every=0.02)

    def shown(self, channel="tavern"):
        return self.discord.shown(id_of(f"#{channel}"))

    def posts(self, channel="tavern"):
        return [it.content for it in self.shown(channel) if not it.components]

    def status(self, channel="tavern"):
        (message,) = (it for it in self.shown(channel) if "Join" in it.buttons)
        return message

    def asks(self):
        return [it for it in self.shown() if it.components and "Join" not in it.buttons]

    def game(self, channel="tavern"):
        """As the library, the app and the command line have it."""
        store = self.bot.store
        with store.database.transaction() as connection:
            id = channels.by_id(connection, id_of(f"#{channel}")).game
        return Game(store.take(next(it for it in store.listings() if it.id == id)))

    def take(self, game, players=("ann", "bo"), channel="tavern"):
        self.do(f"gm#{channel}", "game take", code=game.hand_to_discord()["code"])
        for name in players:
            self.do(f"gm#{channel}", "game seat", player=name, plays=name.title())
        return game

    def fight(self, foes="Ogre: Brute (5), Riddler (2)", heroes=None, name="ford", **more):
        """One that is under way, with the same dice every time."""
        sides = {"Heroes": heroes or "\n\n".join(SHEETS.values()), "Foes": foes}
        home = self.bot.store.database.path.parent
        return self.take(dustup.new_fight(sides, name=name, seed=1, home=home), **more)

    def restart(self):
        self.bot.stop()
        self.bot.start()


def pings(message):
    return sorted(name for name in ("gm", "ann", "bo", "cy") if str(id_of(name)) in message.pinged)
