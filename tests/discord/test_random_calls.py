"""Random commands and presses from random users, straight to the desk, with no connection."""

import random
from itertools import count

import pytest

from dustup.discord import desk, outbox
from dustup.discord.calls import Call, Reply, User
from dustup.storage.store import Store
from tests.discord import published

GM, *PLAYERS = (User(number, name) for number, name in enumerate(["gm", "ann", "bo", "cy"], 1))
CHANNEL = 9
WORDS = ["Duo", "Mask", "Imp", "Rats (2)", "Dee: Spy (3), Cook [2]", "2d6", "3", '"', "`x` @here"]
OFTEN = ["attack", "declare", "declare", "team", "hide", "undo", "rename", "fight", "heal", "play"]
NEVER = {"game close", "game gm", "game hold", "advise", "auto", "odds foe"}  # the last are slow


class Channel:
    def __init__(self, seed):
        self.store, self.chance, self.ids = Store.in_memory(), random.Random(seed), count(1)
        self.buttons = []

    def call(self, user, name, named=None, /, **values):
        call = Call(next(self.ids), name, user, CHANNEL, "tavern", values, named)
        answer = desk.answer_at_once(self.store, call) or desk.answer(self.store, call)
        if isinstance(answer, Reply):
            for part in answer.parts:
                self.show(part, answer.buttons)
        while isinstance(errand := outbox.next_errand(self.store, CHANNEL), outbox.Errand):
            if errand.letter.does != "remove":
                self.show(errand.letter.text, errand.letter.buttons)
            outbox.note_done(self.store, errand, next(self.ids))

    def show(self, text, buttons):
        rows = [[{"label": it.label, "custom_id": it.id} for it in row] for row in buttons]
        components = [{"type": 1, "components": row} for row in rows]
        published.check_message({"content": text, "components": components})
        self.buttons += [it.id for row in buttons for it in row if not it.id.startswith("/")]

    def act(self):
        chance = self.chance
        user = chance.choice([GM, GM, *PLAYERS])
        if self.buttons and chance.random() < 0.35:
            return self.call(user, chance.choice(self.buttons[-8:]))
        name = chance.choice(
            OFTEN if chance.random() < 0.5 else sorted(desk.COMMANDS.keys() - NEVER)
        )
        values = {}
        for option in desk.COMMANDS[name].options:
            is_likely = option.name in ("attacker", "members2", "sheet", "as", "characters")
            if option.required or chance.random() < (0.8 if is_likely else 0.06):
                so_far = Call(0, name, user, CHANNEL, values=values)
                found = (
                    desk.suggestions(self.store, so_far, option.name) if option.completes else []
                )
                choices = option.words or [it.value for it in found] or WORDS
                number = str(chance.randint(-1, 4))
                values[option.name] = number if option.takes == "number" else chance.choice(choices)
        return self.call(user, name, chance.choice(PLAYERS), **values)


def play(seed, calls):
    channel = Channel(seed)
    channel.call(GM, "game start", foes="Ogre: Brute (5), Riddler (2)\nWolf: Biter (3)")
    for user in PLAYERS[:2]:
        channel.call(user, "play", sheet=f"{user.name.title()}: Poet (4), Cook (3)")
        channel.call(GM, "accept")
    channel.call(GM, "fight")
    for _ in range(calls):
        channel.act()
    return channel


@pytest.mark.parametrize("seed", range(3))
def test_nothing_fails_or_breaks_a_limit(seed, caplog, monkeypatch):
    monkeypatch.setattr("dustup.play.starting.new_seed", lambda: seed)
    channel = play(seed, 150)
    assert caplog.records == []
    assert channel.store.listings()[0].revision > 15
