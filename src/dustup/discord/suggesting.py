"""Completing a verb's option, from the game as the user's seat knows it."""

from dustup.discord.calls import Call, Suggestion
from dustup.discord.options import AS_A_FIGHTER, is_the_actor, own_actors, parts_of, with_the_actor
from dustup.discord.sitting import sit
from dustup.fight import legal
from dustup.fight.state import Adventure
from dustup.narration.proposals import asked
from dustup.play.completing import completions, fits
from dustup.readers.orders.grammar import Slot, Verb
from dustup.readers.orders.requests import PROPOSAL
from dustup.seats.seen_game import SeenGame
from dustup.storage.store import Store


def suggest(verb: Verb, store: Store, call: Call, focus: str) -> list[Suggestion]:
    sitting = sit(store, call)
    sitting.check_may_order(verb.name)
    seen, typed = sitting.look(), call.values.get(focus, "")
    slots = {part.option.name: part.slot for part in parts_of(verb)}
    if slots[focus] == PROPOSAL:
        waiting = ((it.proposal.number, asked(it)) for it in seen.proposals)
        found = (Suggestion(f"{number}: {words}", str(number)) for number, words in waiting)
        return [each for each in found if fits(typed, each.label)]
    values = with_the_actor(verb, call.values, seen)
    named = [values.get(name, "") for name, slot in slots.items() if not slot.key]
    names = completions(verb, slots[focus], seen.state, named, typed)
    if seen.player and slots[focus].kind.label == "CLICHE":
        characters = seen.state_of(Adventure).characters
        own = {cliche.name for id in seen.player.own for cliche in characters[id].cliches}
        names = [name for name in names if name in own]
    likely = _likely(verb, slots[focus], seen, named)
    return [Suggestion(name, name) for name in sorted(names, key=lambda name: name not in likely)]


def _likely(verb: Verb, slot: Slot, seen: SeenGame, named: list[str]) -> set[str]:
    """These come first, as only a few are shown."""
    if is_the_actor(verb, slot) and seen.player:
        return set(own_actors(verb, seen))
    known = seen.state_of(Adventure)
    if verb.name == "fate":
        return _awaited(known, "fate")
    if verb.name in ("volunteer", "assign"):
        losing = (it.combatant for it in legal.awaited(known) if it.owes == "loss")
        return {member.name for team in losing for member in team.members}
    if verb.name not in AS_A_FIGHTER:
        return set()
    if is_the_actor(verb, slot):
        return _awaited(known, "defence" if verb.name == "defend" else "turn")
    ours = {it.side for it in known.combatants() if it.name == named[0]}
    return {it.name for it in known.combatants() if it.side not in ours}


def _awaited(known: Adventure, owes: str) -> set[str]:
    return {it.combatant.name for it in legal.awaited(known) if it.owes == owes}
