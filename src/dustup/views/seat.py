"""What a player's page puts first: whom the seat plays, and what it is awaited for."""

from collections.abc import Iterator
from typing import Literal

from typing_extensions import TypedDict

from dustup.battle.state import Battle
from dustup.core.text import n_dice
from dustup.fight import legal
from dustup.fight.attacks import attacker_of
from dustup.fight.characters import Character
from dustup.fight.state import Loss
from dustup.narration import proposals
from dustup.narration.telling import awaited
from dustup.readers.orders.verbs import VERBS
from dustup.readers.times import write_wait
from dustup.seats.fight.orders import with_stand_ins
from dustup.seats.fight.player import Player
from dustup.seats.permissions import may_order
from dustup.seats.proposals import SeenProposal
from dustup.seats.seen_game import SeenGame
from dustup.storage.seating import Choices


class ChoicesView(TypedDict):
    typed_dice: bool
    answer_attacks: bool
    wait: str | None  # such as "2 days"
    auto_defaults: bool
    time_zone: str


class Named(TypedDict):
    id: int
    name: str


class Target(Named):
    waits: bool  # for its defence, where an attack on another is rolled at once


class OwnCharacter(Named):
    fights_as: Named  # itself, or its team: whom to name in `attack`, `defend` and `pass`
    may: list[str]  # the verbs for it that move nothing on, and so are not among the `actions`
    usable: list[str]  # clichés
    targets: list[Target]
    recruits: list[Named]  # with whom it could form a team


class Due(TypedDict):
    owes: Literal["loss", "defence", "turn", "fate", "answer"]
    actor: int | None  # a character, a team, or for an answer the proposal's number
    text: str


class ProposalView(TypedDict):
    number: int  # for `accept` and `decline`
    seat: str
    verb: str
    asks: str
    text: str  # the fate or the sheet
    awaits: list[str]  # seats
    may_accept: bool
    why_not_yet: str | None


class SeatView(TypedDict):
    name: str
    side: str | None  # in a battle
    characters: list[OwnCharacter]
    awaited: list[Due]  # the most pressing first
    verbs: list[str]  # all that it may ever order
    choices: ChoicesView
    declined: list[ProposalView]  # its own, since it last proposed anything
    lapsed: list[ProposalView]  # likewise, those that play overtook


def seat_view(seen: SeenGame) -> SeatView | None:
    """None unless the seat is one that has a key."""
    if not seen.seat.has_key:
        return None
    player = seen.player
    return {
        "name": seen.seat.name,
        "side": seen.seat.side,
        "characters": list(_characters(player)) if player else [],
        "awaited": dues(seen),
        "verbs": [verb for verb in VERBS[seen.kind] if may_order(seen.seat, verb)],
        "choices": choices_view(seen.seating.choices),
        "declined": [proposal_view(each) for each in seen.declined],
        "lapsed": [proposal_view(each) for each in seen.lapsed],
    }


def choices_view(choices: Choices) -> ChoicesView:
    return {
        "typed_dice": choices.typed_dice,
        "answer_attacks": choices.answer_attacks,
        "wait": write_wait(choices.wait) or None,
        "auto_defaults": choices.auto_defaults,
        "time_zone": choices.time_zone,
    }


def dues(seen: SeenGame) -> list[Due]:
    answers: list[Due] = [
        {"owes": "answer", "actor": each.proposal.number, "text": proposals.asked(each)}
        for each in seen.proposals
        if each.may_accept and not each.why_not_yet
    ]
    return [*answers, *(_in_a_fight(seen, seen.player) if seen.player else _in_a_battle(seen))]


def proposal_view(seen: SeenProposal) -> ProposalView:
    return {
        "number": seen.proposal.number,
        "seat": seen.proposal.seat,
        "verb": seen.proposal.verb,
        "asks": proposals.asked(seen),
        "text": proposals.written(seen),
        "awaits": list(seen.awaits),
        "may_accept": seen.may_accept,
        "why_not_yet": seen.why_not_yet,
    }


def _characters(player: Player) -> Iterator[OwnCharacter]:
    known = with_stand_ins(player.known)
    free, may_act = legal.recruits(known), {it.combatant.id for it in legal.awaited(known)}

    def targets(character: Character) -> list[Target]:
        if not character.standing or (id := known.fights_as(character.id)) not in may_act:
            return []
        foes = legal.targets(known, known.combatant(id))
        return [{"id": f.id, "name": f.name, "waits": player.must_wait_for(f.id)} for f in foes]

    for c in (known.characters[id] for id in sorted(player.own)):
        fights_as = known.who(known.fights_as(c.id))
        friends = free[c.side] if c in free[c.side] else []
        yield {
            "id": c.id,
            "name": c.name,
            "fights_as": {"id": fights_as.id, "name": fights_as.name},
            "may": ["say", *("use", "boost") * known.can_roll(c), "standing", "offer"],
            "usable": [cliche.name for cliche in c.cliches if cliche.left and known.can_roll(c)],
            "targets": targets(c),
            "recruits": [{"id": f.id, "name": f.name} for f in friends if f.id != c.id],
        }


def _in_a_fight(seen: SeenGame, player: Player) -> Iterator[Due]:
    known = player.known
    proposed = {n for it in seen.proposals if it.proposal.verb == "fate" for n in it.names.values()}
    for who, owes in legal.awaited(known):
        if player.why_not(owes, who.id) or (owes == "fate" and who.name in proposed):
            continue
        match owes:
            case "loss":
                loss = known.fight.pending_for[who.id]
                assert isinstance(loss, Loss) and who.team
                leader = known.who(who.team.leader).name
                text = f"{who.name} lost {n_dice(loss.dice)}. Volunteer, or {leader} assigns it."
            case "defence":
                text = f"{known.who(attacker_of(known, who)).name} attacks {who.name}. Defend."
            case "turn":
                text = f"It is {who.name}'s go. Attack or pass."
            case "fate":
                text = f"Propose a fate for {who.name}."
        yield {"owes": owes, "actor": who.id, "text": text}


def _in_a_battle(seen: SeenGame) -> Iterator[Due]:
    battle, side = seen.state, seen.seat.side
    if not (side and isinstance(battle, Battle)) or seen.computer_due:
        return
    goes_on = not battle.over or (battle.campaign and not battle.campaign.over)
    if goes_on and (battle.over or battle.to_act in (None, side)):
        yield {"owes": "turn", "actor": None, "text": " ".join(it.text for it in awaited(battle))}
