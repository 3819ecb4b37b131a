from types import SimpleNamespace

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from dustup.cli.completion import OrderCompleter
from dustup.cli.prompt import play_at_prompt, play_piped
from dustup.core.seats import GM
from dustup.play.ordering import carry_out
from dustup.play.starting import start_battle
from dustup.readers.scenarios.building import build_scenario
from dustup.seats.seating import make_seat
from dustup.seats.seen_game import SeenGame
from dustup.storage.position import first_step
from dustup.storage.rows import Computer
from dustup.storage.store import Store
from tests.builders import face_off, fight, ours, scenario_file, theirs
from tests.running import small_fight


def completions(position, line):
    game = Store.in_memory().add("g", [first_step(position.state, ())], 1, Computer())
    completer = OrderCompleter(lambda: SeenGame(game, GM), {})
    return [each.text for each in completer.get_completions(Document(line), CompleteEvent())]


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("att", ["attack "]),
        ("attack an", ['"Big Ann" ']),
        ('attack "Big A', ['"Big Ann" ']),
        ("attack Ann Ogre wi", ["with="]),
        ("attack Ann Ogre with=", ['with="Old Poet" ', "with=Cook "]),
        ("attack Ann Ogre against=", ["against=Brute "]),
        ("rule Ann Cook in", ["inappropriate "]),
        ("attack Ann str", ["Stranger "]),
        ("attack Ann Stranger against=", ["against=Brute "]),
        ("nonsense ", []),
    ],
)
def test_fight_orders_and_names_are_completed(line, offered):
    position = fight("Big Ann: Old Poet (4), Cook (2)", "Ogre: Brute (4)")
    position.do("hide Ogre as=Stranger")
    assert completions(position, line) == offered


def test_only_enemies_are_offered_as_targets():
    assert completions(face_off(), "shoot A ") == ["Z ", "Y "]


def type_in(*lines):
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("".join(f"{line}\r" for line in (*lines, "quit")))
        play_at_prompt(Store.at().open("g"))


def test_the_prompt_asks_for_missing_rolls_and_again_after_a_wrong_one(capsys):
    game = small_fight(name="g")
    type_in("attack Nobody Ogre", 'attack Ann Ogre dice="=20"', "1 2 3", "=7")
    assert "won, 20 to 7" in game.log()
    refusals = capsys.readouterr().err
    assert "No character or team" in refusals and "Expected 6 faces" in refusals


def test_the_prompt_writes_a_post(capsys):
    game = small_fight("narrate News.", name="g")
    type_in("post bbcode")
    assert "News." in capsys.readouterr().out
    assert "News." not in game.posts(new=True)[0]


def test_two_players_with_blinds_each_see_only_their_own_between_the_curtains(capsys, monkeypatch):
    units = ours("Scout", 3, 3, hidden=True), theirs("Tiger", 30, 3, hidden=True)
    scenario = build_scenario(scenario_file(*units, activation="alternate"))
    start_battle(Store.at(), "g", scenario, seed=1)
    monkeypatch.setattr("dustup.cli.curtain.clear", lambda: print("CURTAIN"))
    our_go = 'initiative dice="=1 / =0"', "move Scout 4,3", "done"
    type_in("", *our_go, "", "", "show", "handover", "", "")
    first, second, third = capsys.readouterr().out.split("CURTAIN")
    assert "Scout moves" in first and "Scout" in third and "Tiger" not in first + third
    assert "Blind 1 moves" in second and "Tiger" in second and "Scout" not in second


def test_a_seat_that_is_given_a_character_while_it_sits_can_play_it(monkeypatch, capsys):
    game = small_fight()._saved

    def typed():
        yield b"offer Dee: Spy (3)\n"
        list(carry_out(game, "accept"))
        yield b'say Dee "At last."\n'

    lines = typed()
    stdin = SimpleNamespace(buffer=SimpleNamespace(readline=lambda _: next(lines, b"")))
    monkeypatch.setattr("sys.stdin", stdin)
    play_piped(game, make_seat(game, "Guest", [])[0])
    assert "At last." in capsys.readouterr().out
