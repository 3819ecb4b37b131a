"""What open pages are told of changes by, many times a second."""

import dustup
from dustup.storage.store import Store
from tests.running import small_fight


def revisions(store):
    return {it.listing.name: it.listing.revision for it in store.glance().values()}


def test_the_games_are_read_again_only_once_something_is_saved(home):
    store = Store.at()
    assert revisions(store) == {}
    game = small_fight(name="g")
    first = store.glance()
    assert store.glance() is first
    game.do("narrate Dusk")
    assert revisions(store) == {"g": 2}
    dustup.delete_game("g", forever=True)
    assert revisions(store) == {}


def test_a_file_that_takes_the_place_of_another_is_noticed(home, tmp_path):
    store, file = Store.at(), home / "dustup.sqlite3"
    small_fight(name="old")
    assert revisions(store) == {"old": 1}
    file.rename(tmp_path / "aside")
    small_fight(name="new")
    assert revisions(store) == {"new": 1}
