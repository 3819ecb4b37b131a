"""`dustup demo`: a GM's round and a battle's first shots, as they would really be played."""

from textwrap import indent

from dustup.battle.events import Shot
from dustup.battle.state import Battle
from dustup.cli.options import Seed
from dustup.cli.terminal import print_prose, say
from dustup.cli.text_map import print_map
from dustup.core.seats import GM
from dustup.narration.prose import Paragraph
from dustup.play.ordering import carry_out
from dustup.play.posting import write_post
from dustup.seats.seen_game import SeenGame
from dustup.storage.saved_game import SavedGame
from dustup.storage.store import Store

POSTS = """\
Marta Quill: I salute the ogre, and lunge.
Retired Duellist: 4d6 (6, 5, 2, 5) = 18
Brother Osk: I ring my bell right in its ear.
rolled a 15
Fig: I go for its bootlaces.
OOC: please roll for me"""


def demo(seed: Seed = None) -> None:
    """See a forum round and a battle played. Nothing is saved."""
    from dustup.play import samples

    store = Store.in_memory()
    _fight(samples.sample_fight(store, seed))
    _battle(samples.sample_battle(store, seed, computer=False))
    say("\nTo play, run `dustup`. Its first page has a lesson for each game.", "bold")


def _fight(game: SavedGame) -> None:
    from dustup.play.threads import Paste

    _heading("A fight. The GM pastes in what the players posted:")
    say(indent(POSTS, "    "))
    before = SeenGame(game, GM).revision
    list(Paste(game, POSTS).take({}, apply=True, foes=True))
    _heading("Dustup reads the orders, rolls the rest, and writes the reply:")
    say(indent("".join(write_post(game, style="compact", since=before).text()), "    "))
    _heading("It knows the odds of what comes next:")
    print_prose(carry_out(game, "advise"))
    _play_out(game)


def _battle(game: SavedGame) -> None:
    _heading("A battle. The computer plays both sides here, and gives its reasons:")
    while True:
        before, story = SeenGame(game, GM), list(carry_out(game, "auto"))
        after = SeenGame(game, GM)
        events = (event for step in after.steps(after=before.revision) for event in step.events)
        if after.result.over or any(isinstance(event, Shot) for event in events):
            break
    print_map(after.state_of(Battle))
    print_prose(story)
    _play_out(game)


def _play_out(game: SavedGame) -> None:
    story: list[Paragraph] = []
    while not SeenGame(game, GM).result.over:
        story = list(carry_out(game, "auto"))
    _heading("Some time later:")
    print_prose([[said for said in paragraph if said.role != "detail"] for paragraph in story[-1:]])


def _heading(words: str) -> None:
    say(f"\n{words}", "bold")
