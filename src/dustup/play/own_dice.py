"""B26: the player's dice, for the orders that follow from an answer."""

from dustup.battle.orders import Sees
from dustup.battle.questions import subject
from dustup.battle.rulebook import apply
from dustup.battle.state import Battle
from dustup.core.errors import IllegalOrderError
from dustup.core.typed import TypedDice
from dustup.opponent.commander import choose
from dustup.seats.battle.masks import known_to
from dustup.seats.battle.orders import as_meant, for_the_computer
from dustup.seats.seen_game import SeenGame
from dustup.storage.position import rehearse
from dustup.storage.saved_game import SavedGame


def shared_out(game: SavedGame, seen: SeenGame, answer: Sees, typed: str) -> list[str]:
    """The rolls for each of those orders. All are tried first, so that a refusal saves nothing."""
    position, levels = game.position(), seen.computer.levels
    position.check_revision(seen.revision)
    known, battle = seen.state_of(Battle), position.state
    assert isinstance(battle, Battle)
    own = position.dice()
    meant = for_the_computer(known, answer, list(levels)) or answer
    # First on what the seat knows, so that a refusal is in words that it may hear.
    rehearse(position, meant, known)
    battle, _ = apply(battle, meant, own)
    # To ask for a blind's roll is to show it, and a player could then cancel with no undo.
    is_secret = seen.seat.has_key and (asked := subject(battle)) and asked.hidden
    dice, shares = TypedDice(typed, own, only=lambda _: not is_secret), list[str]()
    while battle.question and not battle.chase:
        side = battle.labelled(battle.question.unit).side
        known, before = known_to(battle, side), dice.waiting
        order = choose(known, levels[side], seen.computer.seed).order
        battle, _ = apply(battle, as_meant(known, order, side), dice)
        used = before[: len(before) - len(dice.waiting)]
        shares.append(" / ".join([*used, "..."]))
    try:
        dice.check_all_used()
    except IllegalOrderError as extra:
        raise IllegalOrderError(f"The computer's orders need fewer dice. {extra}") from None
    return shares
