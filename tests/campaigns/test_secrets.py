"""Twin campaigns differ only in what is under the blinds, and must look the same to the enemy."""

import json

import pytest

import dustup
from dustup.render.battle_report import battle_report
from dustup.storage.saved_game import SavedGame
from dustup.views.game import view
from tests.builders import ours, scenario_file, theirs
from tests.campaigns.series import roll, war

ORDERS = (
    *('move "Blind 1"', "correct Z ce=1", "concede Us", "replace Z", "battle"),
    *('move "Blind 1"', "concede Us", "battle", 'move "Blind 1"', "undo 3", "undo 2", "redo 4"),
)
PROBES = ("replace Ghost", "advance Wraith ce", "replace Nobody")


def twin(folder, secret, second, ce):
    folder.mkdir()

    def field(*blinds):
        hidden = (theirs(name, hidden=True, ce=ce) for name in blinds)
        return scenario_file(ours("A"), *hidden, theirs("Y"), table=None)

    first = scenario_file(ours("A"), theirs(secret, hidden=True, ce=ce), theirs("Z"), table=None)
    return war(folder, first, field(second), field(secret))


def all_that_is_seen(game, seat):
    seen = game._seen(seat)
    refusals = []
    for probe in PROBES if seat == "Us" else ():
        with pytest.raises(dustup.DustupError) as refusal:
            game.do(probe, seat=seat)
        refusals.append(str(refusal.value))
    return json.dumps(view(seen)), battle_report(seen), game.log(), refusals


@pytest.mark.parametrize("seat", ["Us", "public"])
def test_nothing_tells_who_was_is_or_will_be_under_a_blind(tmp_path, seat):
    twins = twin(tmp_path / "a", "Ghost", "Z", 2), twin(tmp_path / "b", "Wraith", "Shade", 5)
    for order in ORDERS:
        for game in twins:
            game.do(order, seat="Them")
        assert all_that_is_seen(twins[0], seat) == all_that_is_seen(twins[1], seat), order
    assert "Ghost" in roll(twins[0], "Them")


def test_a_unit_keeps_its_name_in_a_battle_where_it_was_seen(tmp_path):
    game = twin(tmp_path / "a", "Ghost", "Z", 2)
    for order in ("move Z", "concede Us", "battle", "move Z"):
        game.do(order, seat="Them")
    assert "Z moves" in game.log(fight=1)
    assert "Z moves" not in game.log(fight=2) and "Blind 1 moves" in game.log(fight=2)


def test_a_side_refits_only_its_own_behind_the_curtain(tmp_path):
    game = twin(tmp_path / "a", "Ghost", "Z", 2)
    game.do("concede Us")
    assert game._seen("public").needs_a_curtain
    with pytest.raises(dustup.DustupError, match="Them's to give"):
        game.do("replace Z", seat="Us")


def test_a_long_undo_does_not_find_a_past_state_for_each_step(monkeypatch):
    game, found = dustup.new_campaign("tourville", seed=1, computer={"Axis": "random"}), []
    for note in range(30):
        game.do(f"narrate {note}")
    state_at = SavedGame.state_at
    monkeypatch.setattr(SavedGame, "state_at", lambda *at: found.append(at) or state_at(*at))
    assert game.do("undo 30").count("Undone") == 30
    assert 0 < len(found) <= 3
