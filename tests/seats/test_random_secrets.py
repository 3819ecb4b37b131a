"""F21 under random orders, undos, mends and posts: the players are told no secret."""

import random
import re
from contextlib import suppress
from itertools import count

import pytest

import dustup
from tests.fight import random_play

SIDES = {
    "Us": "U0: Poet (4), Cook (3)\nU1: Poet (3), Cook (2)\nU2: Poet (3)",
    "Them": "N000001: C000001 (4), C000002 [3]\nN000002: C000003 (3)\nN000003: C000004 (5)",
}
FIRST = ("hide Them", "bench N000003", "hide N000002 as=N000004")
TOUCH_SECRETS = ("add", "hide", "reveal", "rename", "note", "learn", "bench", "join", "remove")
NAME, CLICHE = re.compile(r"N\d{6}"), re.compile(r"C\d{6}")


def any_orders(adventure, revision, chance):
    luck = chance.random()
    if luck < 0.1:
        return [chance.choice(("undo", "undo 2", "redo"))]
    if luck < 0.3:
        step = chance.randint(max(1, revision - 6), revision)
        return [f'mend {step} dice="={chance.randint(2, 14)}" drop=yes']
    if luck < 0.5 and not adventure.fight.over:
        *first, last = random_play.way_forward(adventure, chance)
        return [*first, f'{last} dice="={chance.randint(4, 8)} / ..."']
    orders = (random_play.any_order(adventure, chance) for _ in count())
    return [next(o for o in orders if luck < 0.7 or o.split()[0] in TOUCH_SECRETS)]


@pytest.mark.parametrize("seed", range(8))
def test_no_hidden_cliche_secret_note_or_unseen_name_is_told(seed):
    chance = random.Random(seed)
    game = dustup.new_fight(SIDES, seed=seed, rules=chance.choice(random_play.SETTINGS))
    for order in FIRST:
        game.do(order)
    seen, fought = set(), {3, 4}
    for _ in range(100):
        position = game._saved.position()
        for order in any_orders(position.state, position.revision, chance):
            with suppress(dustup.DustupError):
                game.do(order)
        cast = game._saved.position().state.characters
        fought |= {c.id for c in cast if c.part != "out"}
        if chance.random() < 0.8:
            continue
        post = "".join(game.posts(new=True)) if chance.random() < 0.5 else ""
        told = f"{post} {game.log()} {game.show(seat='public')}"
        present = {c.known_as for c in cast if c.id in fought or not c.hidden}
        hidden = {cliche.name for c in cast if c.hidden for cliche in c.cliches}
        assert set(NAME.findall(told)) <= seen | present
        assert not hidden & set(CLICHE.findall(told)) and "Hush" not in told
        seen |= set(NAME.findall(post))
