import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dustup.battle.orders import Move, Shoot
from dustup.core.errors import LimitError, UnreadableError
from dustup.core.text import clean_description
from dustup.fight import orders
from dustup.fight.characters import Boost
from dustup.readers.orders.reading import read_order, write_order


def read(text, game="fight"):
    return read_order(text, game).order


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ('"two words"', "two words"),
        ("“two words”", "two words"),
        ('"she said ""no"" twice"', 'she said "no" twice'),
        ("“she said “no” twice”", "she said “no” twice"),
        ("“she said “no””", "she said “no”"),
        ("“a ””doubled”” one”", "a ”doubled” one"),
        ('"curly “inside” straight"', "curly “inside” straight"),
        ("“6'4\" tall”", "6'4\" tall"),
        ("O'Brien's", "O'Brien's"),
        ('"with=this dice=that"', "with=this dice=that"),
        ('""', ""),
        ("Have at you! with=Poet", "Have at you!"),
        ("“Die!”, he cries", "“Die!”, he cries"),
    ],
)
def test_quotes_hold_spaces_double_and_nest(typed, said):
    assert read(f"attack A B say={typed}").say == said


def test_the_last_text_of_an_order_needs_no_quotes():
    assert read('narrate "Halt," he says, and x=3.').text == '"Halt," he says, and x=3.'


def test_unquoted_text_stops_at_a_known_option():
    assert read("condition Ann needs a doctor cliche=Poet") == orders.Condition(
        "Ann", "needs a doctor", "Poet"
    )


def test_verbs_and_keys_ignore_case_and_odd_spaces():
    typed = read_order('\ufeff ATTACK\u00a0A\tB  With=Poet DICE="1 2 / ?" ', "fight")
    assert (typed.order, typed.dice) == (orders.Attack("A", "B", ("Poet",)), "1 2 / ?")


@pytest.mark.parametrize("route", ["1.5,2 3,4.25", "1.5, 2  3 , 4.25", "(1.5,2) (3,4.25)"])
def test_a_route_is_read_in_hundredths(route):
    assert read(f"move A {route}", "battle") == Move("A", ((150, 200), (300, 425)))


@pytest.mark.parametrize(
    ("text", "game", "why"),
    [
        ("", "fight", "empty"),
        ("atack A B", "fight", 'Did you mean "attack"'),
        ("shoot A B", "fight", "not an order in a fight"),
        ("attack A", "fight", "needs more.*attack WHO WHO"),
        ("attack Big Ann Ogre", "fight", "Put quotes round a name"),
        ("attack A B dice=1 2 3", "fight", "Put quotes round the dice"),
        ('attack A B say="never closed', "fight", "not closed"),
        ("attack A B wiht=Poet", "fight", 'Did you mean "with"'),
        ("attack A B say=x say=y", "fight", "given twice"),
        ("attack A B dice=1 dice=2", "fight", "given twice"),
        ("heal A two", "fight", "whole number"),
        ("rule A Poet maybe", "fight", "appropriate or inappropriate"),
        ("undo=2", "fight", "No order"),
        ("attack A B say=Ha ha wiht=Poet", "fight", 'Did you mean "with"'),
        ('attack "A"B', "fight", "not closed"),
        ("undo dice=1", "fight", "takes no dice"),
        ("add Rats side=Foes", "fight", "No character"),
        ("move A 1,5,2", "battle", "as a position"),
        ("move A nan,inf", "battle", "as a position"),
    ],
)
def test_a_mistyped_order_is_told_what_is_wrong(text, game, why):
    with pytest.raises(UnreadableError, match=why):
        read_order(text, game)


@pytest.mark.parametrize(
    "text",
    [f"say A {'x' * 20_001}", f"team {'x' * 201} A B", "heal A 1001", f"heal A {'9' * 5000}"],
    ids=["description", "name", "dice", "digits"],
)
def test_an_order_past_a_limit_is_refused(text):
    with pytest.raises(LimitError, match="limit"):
        read(text)


@pytest.mark.parametrize(
    ("order", "game"),
    [
        (orders.Attack('The "Rat"', "a=b", ("Ann: Poet", "Bard"), boost=Boost(2, False)), "fight"),
        (orders.FormTeam("Old “Guard”", ("A", "B C"), "B C"), "fight"),
        (orders.Defend("Ann", ("Old Poet",)), "fight"),
        *(
            (orders.FromPosts(order, ("8c331a54ec84-cec7ea",), ()), "fight")
            for order in (orders.Say("Ann", "Ha!"), orders.Narrate("Dawn."))
        ),
        (Move("1st Squad", ((150, 205), (0, 1000))), "battle"),
        (Shoot("A", "Z", 0), "battle"),
    ],
)
def test_a_written_order_reads_back_the_same(order, game):
    assert read(write_order(order), game) == order


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ab \"“”=\n\\'", min_size=1).map(clean_description).filter(bool))
def test_any_text_survives_being_written_as_an_order(text):
    assert read(write_order(orders.Say("Ann", text))).text == text
