"""Kill the real bot again and again, and check that nothing is lost or doubled.

    python -m tests.discord.kills [--kills N] [--seed N]

The seed picks the orders and each moment: just before or just after the stand-in acts on one of
the bot's requests, or some milliseconds on. Half the restarts come too late for a nonce to help.
"""

import argparse
import os
import random
import signal
import tempfile
import threading
from collections import Counter
from pathlib import Path

import dustup
from dustup.core.seats import PUBLIC
from dustup.discord.writing import messages
from dustup.narration.story import instalments
from dustup.narration.wording import Wording
from dustup.seats.seating import seat_member
from dustup.seats.seen_game import SeenGame
from dustup.storage.store import Store
from tests.discord.bots import AsAProcess
from tests.discord.published import NONCE_SECONDS
from tests.discord.stand_in import StandIn
from tests.discord.users import User, is_replied_to, is_settled, until

_KILLS_A_GAME = 50  # so that checking stays quick
_SIDES = {"Heroes": "Ann: Poet (400), Cook (300)", "Foes": "Ogre: Brute (400)"}


class _Trap:
    def __init__(self, bot, chance):
        self.sprung, self._pid = threading.Event(), bot.pid
        self._when, self._left = chance.choice(["before", "after"]), chance.randint(1, 10)
        self._delay = chance.choice([0, 0, chance.uniform(0, 0.03)])
        self._route, self.moment = "", ""
        if chance.random() < 0.3:  # the worst moment: a post is out, and the bot has not heard so
            self._when, self._route, self._delay = "after", "POST channels", 0
            self._left = chance.randint(1, 3)

    def __call__(self, when, request):
        route = f"{request.method} {request.path.split('/')[2]}"
        self._left -= when == self._when and self._route in route
        if self._left or self.moment:
            return
        self.moment = "at large" if self._delay else f"{when} {route}"
        threading.Timer(self._delay, self._kill).start() if self._delay else self._kill()

    def _kill(self):
        os.kill(self._pid, signal.SIGKILL)
        self.sprung.set()


class _Game:
    def __init__(self, discord, home, number, chance):
        self.discord, self.store, self.chance = discord, Store.at(home), chance
        self.gm, self.ann = (User(discord, name, f"table-{number}") for name in ("gm", "ann"))
        self.game = dustup.new_fight(_SIDES, name=f"game {number}", seed=number, home=home)
        self.saved = self.store.open(self.game.name)
        seat_member(self.saved, self.ann.id, "ann", ["Ann"])
        taking = self.gm.begin("game take", code=self.game.hand_to_discord()["code"])
        until(lambda: is_replied_to(taking) and is_settled(self.store), every=0.02)
        self.said, self.pressed = {}, []

    def order(self):
        """Returns the interaction, unless it was given outside Discord."""
        words, awaited = f"words-{len(self.said)}-end", " ".join(self.game.show()["awaited"])
        ask = next(
            (it for it in self.ann.sees() if it.components and "Join" not in it.buttons), None
        )
        if ask and self.chance.random() < 0.8:
            self.pressed.append(self.ann.begin_press(ask, self.chance.choice(list(ask.buttons))))
            return self.pressed[-1]
        if self.chance.random() < 0.15:
            self.game.do(f"narrate {words}")
            self.said[words] = None
        elif "to defend" in awaited or self.chance.random() < 0.3:
            self.said[words] = self.ann.begin("say", text=words)
        elif "Ogre" in awaited:
            self.said[words] = self.gm.begin("declare", attacker="Ogre", defender="Ann", say=words)
        else:
            self.said[words] = self.ann.begin("attack", defender="Ogre", say=words)
        return self.said[words]

    def check(self):
        """Returns how many orders were acknowledged."""
        until(lambda: is_settled(self.store), every=0.02)
        story, shown = self.game.log(), self.discord.shown(self.gm.channel_id)
        acknowledged = 0
        for words, interaction in self.said.items():
            is_done = interaction is None or words in _reply(interaction)
            assert is_done <= story.count(words) <= 1, f"{words} was lost or doubled"
            acknowledged += is_done
        defences = sum("attacked" in _reply(it) for it in self.pressed)
        assert defences <= story.count("Ogre attacked Ann") <= len(self.pressed), "a defence"

        steps = instalments(SeenGame(self.saved, PUBLIC), 1, Wording(compact=True))
        owed = [post for step in steps for post in messages(step)]
        posts = [it.content.partition("\n\nTo act")[0] for it in shown if not it.components]
        assert posts[1:] == owed, "the channel does not have each post once, in order"
        is_asked = "to defend" in " ".join(self.game.show()["awaited"])
        buttons = Counter("Join" in it.buttons for it in shown if it.components)
        assert (buttons[True], buttons[False]) == (1, is_asked), "the status, or a choice"
        return acknowledged + defences


def _reply(interaction):
    return "".join(message.content for message in interaction.replies)


def run(home, *, kills, seed):
    chance, tally = random.Random(seed), Counter()
    with (
        StandIn() as discord,
        (home / "bot.log").open("w") as log,
        AsAProcess(discord, home, log) as bot,
    ):
        bot.start()
        for number, done in enumerate(range(0, kills, _KILLS_A_GAME)):
            game = _Game(discord, home, number, chance)
            for _ in range(min(_KILLS_A_GAME, kills - done)):
                tally[f"killed {_play_until_killed(game, bot, chance)}"] += 1
                bot.stop(signal.SIGKILL)
                discord.skip(chance.choice([0, NONCE_SECONDS + 1]))
                bot.start()
            tally["acknowledged"] += game.check()
    assert discord.faults == []
    assert "Traceback" not in (home / "bot.log").read_text()
    return tally


def _play_until_killed(game, bot, chance):
    trap = game.discord.meddle = _Trap(bot, chance)
    while not trap.moment:
        if interaction := game.order():
            until(lambda it=interaction: trap.moment or is_replied_to(it))
    trap.sprung.wait()
    game.discord.meddle = None
    return trap.moment


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory() as folder:
        for what, times in sorted(run(Path(folder), **vars(parser.parse_args())).items()):
            print(f"{times:6,} {what}")
    print("Nothing was lost or doubled.")
