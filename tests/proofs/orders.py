"""Random orders from random seats, in fights, battles and campaigns, under random settings.

    python -m tests.proofs.orders ORDERS [SEED]

Nothing crashes. No game comes to a dead end: each is played out by orders that the rules must
allow. A refusal leaves the database byte for byte as it was. No seat is told a secret, by an
answer, a refusal, its view or its log. Each game's export imports equal. The command also fails if
some verb was never accepted, or some setting or event never came up, as in any short run.
"""

import random
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import fields

from dustup.core.errors import DustupError
from dustup.core.seats import GM, PUBLIC
from dustup.play import computer
from dustup.play.ordering import carry_out
from dustup.play.posting import write_post
from dustup.readers.orders.verbs import VERBS
from dustup.render.markup import plain
from dustup.seats.permissions import as_it_is_now, may_order, seat_named
from dustup.seats.seating import choose, make_seat
from dustup.seats.seen_game import SeenGame
from dustup.storage.codec import EVENTS
from dustup.storage.database import Database
from dustup.storage.store import Store
from dustup.views.game import view
from dustup.views.log import log
from tests.fight.random_play import offered
from tests.proofs.tables import BattleTable, CampaignTable, FightTable, values_of
from tests.running import export_text, imported

TABLES = (FightTable, BattleTable, FightTable, CampaignTable)
WILD_ORDERS = 150  # in a game, before it is played out
MOST_TO_FINISH = 3000
SWITCHES = ("typed_dice", "answer_attacks", "wait")
ONLY_IN_FORMAT_1 = {("event", "fight", "Noted")}


def everything():
    """What a long run must reach. It is from the product's tables, so no new rule escapes."""
    reach = {("verb", kind, name) for kind, verbs in VERBS.items() for name in verbs}
    reach |= {("event", kind, name) for kind, events in EVENTS.items() for name in events}
    for table in TABLES:
        for setting in fields(table.rules):
            reach |= {("setting", table.kind, f"{setting.name}={it}") for it in values_of(setting)}
    return reach - ONLY_IN_FORMAT_1


class Sitting:
    """One game, from its first order to its export."""

    def __init__(self, number, seed):
        self.chance = chance = random.Random(f"{seed}/{number}")
        self.now, self.seed, self.given, self.reached = 1e9, chance.getrandbits(100), [], Counter()
        store = Store(Database(None, clock=lambda: self.now))
        self.table = TABLES[number % len(TABLES)](store, self.seed, chance)
        self.game, self.kind = self.table.game, self.table.kind
        with store.database.connection() as connection:
            self.bytes = connection.serialize
        made = (make_seat(self.game, f"S{n}", it) for n, it in enumerate([[], *self.table.parts]))
        self.seats = [PUBLIC, *(seat for seat, _ in made)]
        self.seats += [seat_named(side, self.game) for side in self.table.seats_without_keys]
        choose(self.game, {name: chance.random() < 0.6 for name in SWITCHES})
        for name, value in self.table.settings.items():
            self.reached["setting", self.kind, f"{name}={value}"] += 1
        self.typed_by_players, self.position = set(), None
        self._follow()
        list(computer.replies(self.game))
        self._follow()

    def play(self):
        self._look(self.chance.choice(self.seats))  # while every blind is still one
        for _ in range(WILD_ORDERS):
            self._anything()
            is_done = not self.table.goes_on and self.table.is_over(self.position.state)
            if is_done and self.chance.random() < 0.1:
                break
        self._look(self.chance.choice(self.seats), whole=True)
        for _ in range(MOST_TO_FINISH):
            if self.table.is_over(self.position.state):
                return self._check_export()
            self._go_forward()
        raise AssertionError("The game does not end.")

    def _anything(self):
        chance, state, luck = self.chance, self.position.state, self.chance.random()
        self.now += chance.choice((1, 1, 30))
        if self.given and "accept" in self.given[-1][1]:
            self.seats = [as_it_is_now(seat, self.game) for seat in self.seats]
        if luck < (0.04 if self.table.has_secrets(state) else 0.005):
            self._look(chance.choice(self.seats))
        elif luck < 0.14 and not self.table.is_over(state):
            self._go_forward()
        else:
            order = self._any_request() if luck < 0.26 else self._wild(self.table.any_order(state))
            allowed = [seat for seat in self.seats if may_order(seat, order.split()[0])]
            seats = chance.choice((self.seats, allowed, allowed, [GM], [GM], [GM]))
            self._give(chance.choice(seats or [GM]), order)

    def _any_request(self):
        """An order that is not the referee's. Those that think, or bar the way back, are rare."""
        chance, revision = self.chance, self.position.revision
        if chance.random() < 0.05:
            thinks = chance.random() < (0.1 if self.kind == "fight" else 0.5)
            return chance.choice(("advise", "auto") if thinks else ("unseal", "help"))
        typed = [n for n, text in self.given[-40:] if n and "dice=" in text] or [revision]
        mend = f'mend {chance.choice(typed)} dice="={chance.randint(1, 12)}" drop=yes'
        usual = "undo", "undo 2", "redo", "redo", "accept", "accept", "decline", "defaults"
        return chance.choice([*usual, *[mend] * 4 * (self.kind == "fight")])

    def _wild(self, order):
        """Now and then with typed dice, or any option of its verb that takes a word or a number."""
        chance, luck = self.chance, self.chance.random()
        if luck < 0.03:
            return f'{order} dice="{self.table.any_rolls(self.position.state)}"'
        slots = VERBS[self.kind][order.split()[0]].options.values()
        if luck < 0.1 and (slots := [it for it in slots if it.kind.words or it.kind.label == "N"]):
            slot = chance.choice(slots)
            return f"{order} {slot.key}={chance.choice(slot.kind.words or '0123')}"
        return order

    def _go_forward(self):
        state = self.position.state
        if self.position.listing.computer.levels:  # whose blinds even the GM cannot name
            list(computer.replies(self.game))  # an undo may have left it the go
            self._follow()
            if self.table.is_over(state := SeenGame(self.game, GM).state):
                return
        *first, last = self.table.way_forward(state)
        for order in first:
            self._must_accept(GM, order)
        typed = f'{last} dice="{self.table.any_rolls(state)}"'
        if not (self.kind == "fight" and self.chance.random() < 0.4 and self._give(GM, typed)):
            self._must_accept(GM, last)

    def _must_accept(self, seat, order):
        assert self._give(seat, order), f"A dead end, for {seat.name}: {order}: {self.refusal}"

    def _give(self, seat, order):
        before, verb = self.bytes(), order.split()[0]
        self.given.append((0, f"{seat.name}: {order}"))
        try:
            told = plain(carry_out(self.game, order, seat=seat))
        except DustupError as refusal:
            self.refusal = refusal
            assert str(refusal).strip()
            assert self.bytes() == before, f"A refusal changed the game: {refusal}"
            self._check_discreet(seat, str(refusal), order)
            return False
        self.reached["verb", self.kind, verb] += 1
        if seat != GM:
            self.typed_by_players.update(self.table.TELLTALE.findall(order) * (verb == "team"))
        self._follow()
        self.given[-1] = self.position.revision, self.given[-1][1]
        self._check_discreet(seat, told, order)
        return True

    def _follow(self):
        """Take in the steps that have been saved, and check where they led."""
        after = self.position.revision if self.position else 0
        self.position = position = self.game.position()
        if position.revision == after:
            return
        if position.revision > after + 1:
            for state in self.game.states(position, range(after + 1, position.revision)):
                self.table.note(state)
        self.table.note(position.state)
        self.table.check(position.state)
        assert position.rulebook.is_sound(position.state), "It could not be opened again."

    def _check_discreet(self, seat, told, order=""):
        if seat == GM:
            return
        assert str(self.seed) not in told, f"{seat.name} was told the seed."
        find = self.table.TELLTALE.findall
        if found := {*find(told)} - {*find(order)} - self.typed_by_players:
            secrets = self.table.secrets_in(found, seat, self.position)
            assert not secrets, f"{seat.name} was told {secrets}: {told}"

    def _look(self, seat, *, whole=False):
        seen = SeenGame(self.game, seat)
        self._check_discreet(seat, str(shown := view(seen)))
        seen.mark_sent()
        if whole:
            self._check_discreet(seat, str(list(log(seen, 0))))
            self._check_discreet(PUBLIC, "".join(write_post(self.game, "bbcode").text()))
        elif self.kind == "fight" and seat.has_key and (orders := list(offered(shown))):
            self._must_accept(seat, self.chance.choice(orders))

    def _check_export(self):
        copy = imported(text := export_text(self.game))
        assert export_text(copy) == text, "The export of the import differs."
        assert copy.position().state == self.position.state, "The import stands differently."
        assert copy.position().tally == self.position.tally, "The import would roll other dice."
        happened = (name for name in EVENTS[self.kind] if f'{{"event":"{name}"' in text)
        self.reached.update(("event", self.kind, name) for name in happened)


def prove(orders, seed):
    """How many games and orders it took, and how often each thing was reached."""
    games, given, reached = 0, 0, Counter()
    while given < orders:
        sitting = None
        try:
            (sitting := Sitting(games, seed)).play()
        except Exception as fault:
            with suppress(AttributeError):
                fault.add_note("\n".join(text for _, text in sitting.given[-8:]))
            fault.add_note(f"After {given:,} orders. To repeat it: Sitting({games}, {seed}).play()")
            raise
        games, given = games + 1, given + len(sitting.given)
        reached.update(sitting.reached)
    return games, given, reached


def report(reached):
    print("| Reached | Of | The rarest |\n|---|---|---|")
    for what in sorted({it[:2] for it in everything()}):
        due = sorted((reached[it], it[2]) for it in everything() if it[:2] == what)
        rarest = ", ".join(f"`{name}` {times:,}" for times, name in due[:3])
        print(f"| {sum(n > 0 for n, _ in due)} {what[1]} {what[0]}s | {len(due)} | {rarest} |")


if __name__ == "__main__":
    seed = int(sys.argv[2]) if sys.argv[2:] else random.randrange(10**6)
    games, given, reached = prove(int(sys.argv[1]), seed)
    accepted = sum(times for it, times in reached.items() if it[0] == "verb")
    print(f"{given:,} orders, {accepted:,} accepted, in {games:,} games from seed {seed}.\n")
    report(reached)
    if missed := everything() - reached.keys():
        sys.exit(f"Never reached: {', '.join(sorted(' '.join(it) for it in missed))}.")
