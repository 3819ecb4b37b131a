"""Deadlines, and the defaults that answer for players who miss them."""

from datetime import UTC, datetime

import pytest
from fastapi.testclient import TestClient

import dustup
from dustup.core.errors import DustupError, IllegalOrderError
from dustup.play import absence
from dustup.play.game import Game
from dustup.play.timekeeper import Timekeeper
from dustup.readers.times import read_wait, read_zone
from dustup.storage.database import Database, default_home
from dustup.storage.saved_game import SavedGame
from dustup.storage.store import Store
from dustup.web.app import create_app
from tests.seats.tables import Player, fight

START = datetime(2030, 3, 5, 12, tzinfo=UTC).timestamp()


class Table:
    """The game "g" with a wait of a day, which is set at `START`."""

    def __init__(self, *orders, **seats):
        self.now = START
        self.store = Store(Database(default_home(), lambda: self.now))
        self.game = Game(self.store.open("g"))
        self.app = TestClient(create_app(self.store), base_url="http://localhost")
        self.timekeeper = Timekeeper(self.store)
        self.seats = {n: Player(self.app, self.game.seat(n, p)["key"]) for n, p in seats.items()}
        for order in orders:
            self.game.do(order)
        self.game.seats(wait="1 day")

    def later(self, hours):
        self.now += hours * 3600

    def run_for(self, hours):
        for _ in range(round(hours * 12)):
            self.now += 300
            self.timekeeper.look()

    def hours_left(self, seat=None):
        waits = self.game.show(seat=seat)["waits"]
        return {(it["who"], it["owes"]): it["seconds_left"] / 3600 for it in waits}

    @property
    def revision(self):
        return self.game.show()["revision"]


def in_a_fight(*orders, **seats):
    fight()
    return Table("narrate Dusk.", *orders, **(seats or {"ann": "Ann", "bo": "Bo"}))


def in_a_battle(scenario, **options):
    sides = dustup.new_battle(scenario, name="g", seed=1, **options).show()["points"]
    return Table(**{f"seat{n}": side for n, side in enumerate(sides)})


def test_only_seats_are_timed_and_only_once_a_wait_is_set():
    table = in_a_fight()
    assert table.hours_left() == {("Ann", "turn"): 24, ("Bo", "turn"): 24}
    assert [it["yours"] for it in table.seats["bo"].view()["waits"]] == [False, True]
    table.game.seats(wait="off")
    table.later(100)
    assert table.hours_left() == {}
    with pytest.raises(DustupError, match="No wait is set"):
        table.game.do("defaults")


def test_talk_and_the_orders_of_others_restart_nothing():
    table = in_a_fight()
    table.later(1)
    table.game.do("next")
    for seat, order in [
        ("ann", "say Ann Soon!"),
        (None, "narrate Rain."),
        (None, "undo"),
        ("ann", "use Ann Cook"),
        ("bo", "pass Bo"),
    ]:
        table.later(2)
        table.game.do(order, seat=seat)
    assert table.hours_left() == {("Ann", "turn"): 14}


def test_forming_a_team_restarts_nothing():
    table = in_a_fight()
    table.later(5)
    table.game.do("team Duo Ann Bo")
    assert table.hours_left() == {("Duo", "turn"): 19}


def test_a_post_gives_the_deadline_with_its_zone_and_then_says_that_time_ran_out():
    table = in_a_fight()
    assert "Waiting for Ann and Bo to act, until Wed 6 Mar 2030, 12:00 UTC." in table.game.log()
    table.game.seats(time_zone="new york")
    table.later(24)
    late = "Overdue: Ann and Bo to act, since Wed 6 Mar 2030, 07:00 EST (UTC-05:00)."
    assert late in table.game.log()
    table.game.do("defaults")
    for style in ("full", "compact"):
        post = table.game.log(style=style)
        assert "Time ran out for Bo, so standing orders and defaults answered." in post
        assert "Overdue" not in post


def test_defaults_answer_only_for_the_overdue():
    table = in_a_fight()
    table.later(12)
    with pytest.raises(DustupError, match="Ann has until Wed 6 Mar"):
        table.game.do("defaults")
    table.game.do("declare Ogre Bo")
    table.later(12)
    assert table.seats["bo"].send("defaults").status_code == 403
    told = table.game.do("defaults")
    assert "for Ann" in told
    assert table.hours_left() == {("Bo", "defence"): 12}
    table.later(12)
    assert "Time ran out for Bo" in table.game.do("defaults")
    assert table.hours_left() == {("Bo", "turn"): 24}


def test_an_undo_a_new_wait_and_a_new_seat_each_give_the_whole_time():
    table = in_a_fight("pass Ann")
    table.later(100)
    table.game.do("undo")
    table.game.seat("cy", "Cy")
    assert table.hours_left() == {("Ann", "turn"): 24, ("Bo", "turn"): 0, ("Cy", "turn"): 24}
    table.game.do("defaults")
    table.game.do("undo")
    assert table.hours_left()["Bo", "turn"] == 24
    table.later(10)
    table.game.seats(wait="24h")
    assert set(table.hours_left().values()) == {14}
    table.game.seats(wait="2h")
    assert set(table.hours_left().values()) == {2}


@pytest.mark.parametrize(
    ("standing", "takes_it"), [((), "Ann"), (("standing Duo assign=weakest",), "Bo")]
)
def test_a_teams_loss_goes_by_standing_orders_or_to_the_strongest(standing, takes_it):
    lost = 'attack Ogre Duo dice="6 6 6 6 6 6 / 1 1 1 1 / 1 1 1"'
    table = in_a_fight("team Duo Ann Bo", *standing, lost)
    assert table.hours_left() == {("Duo", "loss"): 24}
    assert all(seat.view()["waits"][0]["yours"] for seat in table.seats.values())
    table.later(12)
    table.seats["bo"].do("standing Bo volunteer=never")
    table.seats["bo"].do("standing Bo volunteer=ask")
    table.later(12)
    table.game.do("defaults")
    assert table.store.open("g").position().last.typed == f"assign {takes_it}"
    assert table.hours_left() == {("Duo", "turn"): 24}


def test_a_seat_that_has_declined_to_volunteer_is_not_awaited():
    lost = 'attack Ogre Duo dice="6 6 6 6 6 6 / 1 1 1 1 / 1 1 1"'
    table = in_a_fight("team Duo Ann Bo", "standing Bo volunteer=never", lost, bo="Bo")
    assert table.hours_left() == {}


def test_a_deadline_tells_nobody_who_is_behind_an_alias():
    table = in_a_fight('hide Bo as="The Mask"', ann="Ann", zed="Bo")
    assert ("The Mask", "turn") in table.hours_left("ann")
    table.later(24)
    before = table.game.log()
    table.game.do("defaults")
    assert "Time ran out for The Mask" in table.game.log()
    for told in (before, table.game.log(), str(table.seats["ann"].view())):
        assert "Bo" not in told
        assert "zed" not in told


def test_an_order_that_loses_the_race_does_not_spend_the_next_go():
    table = in_a_fight("pass Bo", "pass Cy", "pass Ogre", "pass Imp")
    ann, looked_at = table.seats["ann"], table.revision
    table.later(24)
    table.game.do("defaults")
    late = ann.send("attack Ann Ogre", revision=looked_at)
    assert "Time ran out before that arrived" in late.text
    assert table.revision == looked_at + 1
    ann.do("say Ann Sorry!", revision=looked_at)
    table.seats["bo"].do("pass Bo", revision=looked_at)
    ann.do("attack Ann Ogre", revision=table.revision)


@pytest.mark.parametrize("winner", ["player", "default"])
def test_of_an_order_and_a_default_worked_out_together_only_one_is_saved(winner, monkeypatch):
    table = in_a_fight("pass Bo", "pass Cy", "pass Ogre", "pass Imp")
    table.later(24)
    before, record = table.revision, SavedGame.record
    rivals = {
        "player": lambda: table.seats["ann"].send("pass Ann"),
        "default": lambda: list(absence.answer_the_overdue(table.store.open("g"))),
    }

    def overtaken(*args, **kwargs):
        monkeypatch.setattr(SavedGame, "record", record)
        rivals.pop(winner)()
        return record(*args, **kwargs)

    monkeypatch.setattr(SavedGame, "record", overtaken)
    rivals["player" if winner == "default" else "default"]()
    assert table.revision == before + 1
    assert table.store.open("g").position().last.by == winner


def test_the_setting_acts_with_no_page_open_and_only_if_it_is_on():
    table = in_a_fight()
    table.game.seats(wait="2h")
    before = table.revision
    table.run_for(3)
    assert table.revision == before
    table.game.seats(auto_defaults=True)
    table.run_for(0.1)
    assert table.revision == before + 2


def test_a_week_with_the_computer_off_costs_one_go_and_only_after_an_hour():
    table = in_a_fight(heroes="Heroes", foes="Foes")
    table.game.seats(auto_defaults=True)
    table.run_for(2)
    before = table.revision
    table.later(7 * 24)
    table.run_for(0.9)
    assert table.revision == before
    table.run_for(2)
    assert table.revision == before + 5
    assert all(22 < hours < 24 for hours in table.hours_left().values())


def test_a_default_that_is_refused_holds_up_no_other(monkeypatch):
    def refusing_ann(game, order, typed, **how):
        if typed == "pass Ann":
            raise IllegalOrderError("Not Ann.")
        return carry_out(game, order, typed, **how)

    table, carry_out = in_a_fight(), SavedGame.carry_out
    monkeypatch.setattr(SavedGame, "carry_out", refusing_ann)
    table.later(24)
    assert "Time ran out for Bo" in table.game.do("defaults")
    with pytest.raises(DustupError, match="Not Ann"):
        table.game.do("defaults")


def test_the_computer_replies_to_a_default():
    side, other = dustup.new_battle("lesson").show()["points"]
    dustup.new_battle("lesson", name="g", seed=1, computer={other: "regular"})
    table = Table(ann=side)
    table.game.seats(wait="1h", auto_defaults=True)
    table.run_for(1.2)
    assert table.game.show()["turn"] == 2
    assert list(table.hours_left()) == [(side, "turn")]


def test_a_default_survives_an_export(tmp_path):
    table = in_a_fight()
    table.later(24)
    table.game.do("defaults")
    table.game.export(tmp_path / "g.json")
    assert "Time ran out for Ann" in dustup.import_game(tmp_path / "g.json", name="h").log()


@pytest.mark.parametrize("scenario", ["guns", "miniatures"])
def test_defaults_alone_finish_a_battle_one_wait_at_a_time(scenario):
    table = in_a_battle(scenario)
    while not table.game.over:
        assert list(table.hours_left("public").values()) == [24]
        before = table.revision
        table.later(24 * 7)
        assert "Time ran out for" in table.game.do("defaults")
        assert table.revision == before + 1


def test_in_a_battle_narration_restarts_nothing():
    table = in_a_battle("patrol")
    table.later(5)
    table.seats["seat0"].do("narrate Fog.")
    assert table.hours_left() == {("Allies or Axis", "initiative"): 19}
    table.later(19)
    assert "Time ran out for both sides" in table.game.do("defaults")


def test_under_free_activation_silence_agrees_to_the_next_turn_but_not_to_an_undo():
    table = in_a_battle("miniatures", rules={"activation": "free"})
    one = table.seats["seat0"]
    one.do("narrate Fog.")
    one.do("undo")
    assert table.hours_left() == {}
    table.later(100)
    one.do("next")
    assert list(table.hours_left().values()) == [24]
    table.later(24)
    table.game.do("defaults")
    assert table.game.show()["turn"] == 2


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("2d", 2880), (" 1 Day, 12 hours", 2160), ("1.5h", 90), ("1h30m", 90), ("OFF", 0)],
)
def test_a_wait_is_read_as_people_type_it(typed, minutes):
    assert read_wait(typed) == minutes


@pytest.mark.parametrize("typed", ["", "48", "-1d", "2 months", "0.1m", "91d", "1,5h", "9" * 999])
def test_a_bad_wait_is_refused_and_changes_nothing(typed):
    game = fight()
    with pytest.raises(DustupError):
        game.seats(wait=typed, typed_dice=True)
    assert not game.seats()["choices"]["typed_dice"]


def test_a_time_zone_is_one_of_the_databases():
    assert read_zone("europe/paris") == read_zone("Paris") == "Europe/Paris"
    with pytest.raises(DustupError, match="Europe/Paris"):
        read_zone("Europe/Pariss")
