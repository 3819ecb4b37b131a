"""An order that runs out of typed dice saves nothing, so it may tell nothing that is secret."""

import pytest

from dustup.core.errors import MissingRollError
from tests.builders import ours, theirs
from tests.opponent.test_figures import against_them
from tests.running import small_fight


def test_a_player_cannot_look_under_the_computers_blind_and_then_cancel():
    game = against_them(ours("A"), theirs("Gun", hidden=True), activation="free")
    game.seat("ann", "Us")
    game.seats(typed_dice=True)
    game.do('ask "Blind 1"', seat="ann")
    assert "Gun shoots at A" in game.do('sees "Blind 1" A dice=""', seat="ann")


def test_what_a_fight_has_come_to_so_far_is_the_gms_alone():
    game = small_fight("hide Ogre as=Shadow")
    game.seat("ann", "Ann")
    game.seats(typed_dice=True)

    def so_far(order, seat):
        with pytest.raises(MissingRollError) as missing:
            game.do(f'{order} say=Ha dice=""', seat=seat)
        return missing.value.so_far

    assert so_far("attack Ann Ogre", "gm") and not so_far("attack Ann Shadow", "ann")
