import pytest

from dustup.core.errors import AmbiguousNameError, UnknownNameError
from dustup.core.names import find_name
from tests.builders import fight

NAMES = [
    *["Dan", "Daniel", "Rat 1", "Rat 10", "O'Brien", "D’Arcy", "Zoë", "Søren", "ann", "Ann"],
    *["Tam the Tall", "Straße", "Борис", "がく", "かく"],
]


@pytest.mark.parametrize("name", NAMES)
def test_every_name_is_reachable_though_it_is_part_of_another(name):
    assert find_name(name, NAMES, "character") == name


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("DAN", "Dan"), ("rat 1", "Rat 1"), ("zoe", "Zoë"), ("Zoe\u0308", "Zoë")],
        *[("soren", "Søren"), ("STRASSE", "Straße"), ("борис", "Борис")],
        *[("O’Brien", "O'Brien"), ("D'Arcy", "D’Arcy"), ("rat\u00a0 10", "Rat 10")],
    ],
)
def test_a_name_matches_whatever_its_case_accents_or_apostrophe(typed, meant):
    assert find_name(typed, NAMES, "character") == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("dani", "Daniel"), ("tall", "Tam the Tall"), ("1", "Rat 1"), ("が", "がく")],
)
def test_a_unique_prefix_or_word_will_do(typed, meant):
    assert find_name(typed, NAMES, "character") == meant


@pytest.mark.parametrize(
    ("typed", "candidates"),
    [("Da", "Dan or Daniel"), ("rat", "Rat 1 or Rat 10"), ("ANN", "ann or Ann")],
)
def test_an_ambiguous_name_lists_the_candidates(typed, candidates):
    with pytest.raises(AmbiguousNameError, match=candidates):
        find_name(typed, NAMES, "character")


@pytest.mark.parametrize("typed", ["", "iel", ".*", "("])
def test_anything_else_matches_nothing(typed):
    with pytest.raises(UnknownNameError):
        find_name(typed, NAMES, "character")


def test_an_unknown_name_suggests_the_near_spelling():
    with pytest.raises(UnknownNameError, match='Did you mean "Daniel"'):
        find_name("Danile", NAMES, "character")


def test_orders_match_names_the_same_way_and_an_ambiguous_one_rolls_nothing():
    game = fight("Dan: Porter (3); Daniel: Boxer (2)", "O'Brien: Café Owner (4), Spy (1)")
    game.refuses("attack Da O’Brien", "Dan or Daniel")
    assert game.do("attack daniel O’Brien against=cafe", "=9 / =9").rolled == [2, 4]
