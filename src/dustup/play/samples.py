"""A sample fight and a sample battle, for the demo and the app's first page."""

from dustup.play.computer import USUAL_LEVEL
from dustup.play.ordering import carry_out
from dustup.play.starting import scene, start_battle, start_fight
from dustup.readers.scenarios.files import built_in_path, load_scenario
from dustup.readers.sheets.reading import read_sheet
from dustup.storage.saved_game import SavedGame
from dustup.storage.store import Store

TRAVELLERS = """
Marta Quill: Retired Duellist (4), Innkeeper (3), Gossip (2)
Brother Osk: Bell-Ringing Monk (3), Herbalist (3), Wrestler (2)
Fig: Pickpocket (3), Street Juggler [2], Orphan (1)
"""
TOLL_KEEPERS = "Bridge Ogre (12)"
OPENING = (
    "narrate The only bridge for forty miles has a new owner, and it wants a toll in goats.",
    'team Company "Marta Quill" "Brother Osk" Fig',
    "say Marta We have no goats. We do have a rapier, a bell and a child with quick hands.",
)


def sample_fight(store: Store, seed: int | None = None) -> SavedGame:
    sheets = {"Travellers": TRAVELLERS, "Toll keepers": TOLL_KEEPERS}
    sides = [(side, read_sheet(sheet).characters) for side, sheet in sheets.items()]
    first = scene("The toll bridge", "physical", "a few heartbeats")
    game = start_fight(store, store.free_name("The toll bridge"), sides, seed=seed, first=first)
    for order in OPENING:
        list(carry_out(game, order))
    return game


def sample_battle(store: Store, seed: int | None = None, *, computer: bool = True) -> SavedGame:
    scenario = load_scenario(built_in_path("lesson"))
    name, (player, enemy) = store.free_name(scenario.name), scenario.sides
    if not computer:
        return start_battle(store, name, scenario, seed=seed)
    levels = {enemy: USUAL_LEVEL}
    return start_battle(store, name, scenario, seed=seed, computer=levels, first=player)
