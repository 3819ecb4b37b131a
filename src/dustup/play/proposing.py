"""Making a proposal, answering it, and carrying it out once it has everybody's consent."""

from dataclasses import replace
from functools import partial

from dustup.battle.orders import NextBattle, NextTurn
from dustup.core import limits
from dustup.core.errors import ForbiddenError, IllegalOrderError
from dustup.core.hints import Hinted
from dustup.core.seats import GM, Role, Seat
from dustup.core.text import listed, quoted
from dustup.fight.orders import Add, Fate, FormTeam, Resheet
from dustup.fight.state import Adventure
from dustup.narration import proposals as words
from dustup.narration.prose import sentence
from dustup.play.outcome import Outcome
from dustup.readers.orders.reading import write_order
from dustup.readers.orders.values import OWN_SHEET
from dustup.seats.fight import namesakes
from dustup.seats.proposals import SeenProposal
from dustup.seats.seen_game import SeenGame
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import Proposal, Seating, save
from dustup.storage.steps import Step


def propose(game: SavedGame, seen: SeenGame, proposal: Proposal) -> Outcome:
    """It replaces the seat's last of the kind. To ask what another has asked is to accept that."""
    for other in seen.proposals:
        if other.may_accept and _are_alike(other.proposal, proposal):
            return accept(game, seen, other.proposal.number)
    seating, seat = seen.seating, seen.seat.name
    number, now = seating.proposed + 1, game.database.clock()
    made = replace(proposal, number=number, seat=seat, since=seen.revision, made_at=now)
    kept = [
        each
        for each in seen.all_proposals.standing
        if (each.seat, each.verb, {*each.about}) != (seat, made.verb, {*made.about})
    ]
    kept += [each for each in seen.all_proposals.lapsed if each.seat != seat]
    waiting = 1 + sum(each.seat == seat for each in kept)
    limits.at_most(waiting, limits.PROPOSALS, "proposals waiting from one seat")
    declined = tuple(each for each in seating.declined if each.seat != seat)
    seating = replace(seating, proposed=made.number, declined=declined)
    return _left_waiting(game, seen, seating, kept, made)


def accept(game: SavedGame, seen: SeenGame, number: int | None) -> Outcome:
    chosen = _chosen([each for each in seen.proposals if number or each.may_accept], number)
    if not chosen.may_accept:
        raise ForbiddenError(f"That is not yours to accept. {words.waits(chosen)}")
    proposal = replace(chosen.proposal, agreed=(*chosen.proposal.agreed, seen.seat.name))
    others = _without(seen, chosen)
    if seen.seat != GM and seen.all_proposals.awaited(proposal):
        return _left_waiting(game, seen, seen.seating, others, proposal)
    seating = replace(seen.seating, proposals=tuple(others))
    if proposal.verb == "add":
        seating = _playing_the_newcomer(seating, seen, proposal)
    settling = game.along_with(partial(save, game=game.id, seating=seating))
    return Outcome(_carried_out(settling, seen, chosen))


def accept_by_default(game: SavedGame, seen: SeenGame, proposal: Proposal, side: Seat) -> Step:
    """For a side of a battle whose time has run out. `seen` is the GM's."""
    chosen = _chosen(seen.proposals, proposal.number)
    seating = replace(seen.seating, proposals=tuple(_without(seen, chosen)))
    settling = game.along_with(partial(save, game=game.id, seating=seating))
    return settling.carry_out(*_order_in(chosen), seat=side, by="default", revision=seen.revision)


def decline(game: SavedGame, seen: SeenGame, number: int | None) -> Outcome:
    chosen = _chosen(seen.proposals, number)
    is_own = chosen.proposal.seat == seen.seat.name
    seating = replace(seen.seating, proposals=tuple(_without(seen, chosen)))
    if not is_own:
        seating = replace(seating, declined=(*seating.declined, chosen.proposal))
    with game.writing() as connection:
        save(connection, game.id, seating)
    how = "Withdrawn" if is_own else "Declined"
    return Outcome(answer=[[sentence(f"{how}: {words.asked(chosen)}")]])


def _are_alike(one: Proposal, other: Proposal) -> bool:
    gists = [(it.verb, {*it.about}, it.text, it.leader) for it in (one, other)]
    return gists[0] == gists[1]


def _without(seen: SeenGame, chosen: SeenProposal) -> list[Proposal]:
    return [each for each in seen.seating.proposals if each != chosen.proposal]


def _chosen(among: list[SeenProposal], number: int | None) -> SeenProposal:
    found = [each for each in among if number in (None, each.proposal.number)]
    if not found:
        which = f"Proposal {number} is not waiting" if number else "No proposal is waiting"
        raise IllegalOrderError(
            f"{which} for you. It may have been answered, or play has moved on."
        )
    if len(found) > 1:
        numbers = listed((str(each.proposal.number) for each in found), "or", most=12)
        raise IllegalOrderError(Hinted("Several proposals are waiting.", f"Add {numbers}."))
    return found[0]


def _left_waiting(
    game: SavedGame, seen: SeenGame, seating: Seating, others: list[Proposal], waiting: Proposal
) -> Outcome:
    proposals = tuple(sorted([*others, waiting], key=lambda each: each.number))
    with game.writing() as connection:
        save(connection, game.id, replace(seating, proposals=proposals))
    now = SeenGame(game, seen.seat).proposals
    return Outcome(answer=[words.told(it) for it in now if it.proposal.number == waiting.number])


def _playing_the_newcomer(seating: Seating, seen: SeenGame, offer: Proposal) -> Seating:
    id = len(seen.state_of(Adventure).characters)
    role = Role(id, OWN_SHEET.read(offer.text).name, seen.revision + 1)
    seats = (
        replace(seat, roles=(*seat.roles, role)) if seat.name == offer.seat else seat
        for seat in seating.seats
    )
    return replace(seating, seats=tuple(seats))


def _carried_out(game: SavedGame, seen: SeenGame, chosen: SeenProposal) -> list[Step]:
    """As an order of whoever gave the last consent, so a refusal is in words that they may hear."""
    it, names, seat, revision = chosen.proposal, chosen.names, seen.seat, seen.revision
    if it.verb in ("undo", "redo"):
        retrace = game.undo if it.verb == "undo" else game.redo
        return retrace(int(it.text), seat=seat, revision=revision)
    if seat.has_key:  # for this one order, it speaks for all who have agreed
        seat = replace(seat, roles=tuple(Role(id, names[id], revision) for id in it.about))
    elif it.verb == "team":
        team = namesakes.told_apart(it.text, seen.state_of(Adventure).used_names())
        chosen = replace(chosen, proposal=replace(it, text=team))
    order, typed = _order_in(chosen)
    return [SeenGame(game, seat, revision=revision).give(order, typed, revision=revision)]


def _order_in(
    chosen: SeenProposal,
) -> tuple[Add | Fate | FormTeam | Resheet | NextTurn | NextBattle, str]:
    it, names = chosen.proposal, list(chosen.names.values())
    order: Fate | FormTeam | NextTurn | NextBattle
    match it.verb:
        case "add":
            typed = f"add {quoted(it.text)} side={quoted(it.side)} new=yes"
            return Add((OWN_SHEET.read(it.text),), it.side, new_side=True), typed
        case "resheet":
            typed = f"resheet {quoted(names[0])} {quoted(it.text)}"
            return Resheet(names[0], OWN_SHEET.read(it.text)), typed
        case "fate":
            order = Fate(names[0], it.text, it.gone)
        case "team":
            leader = None if it.leader is None else chosen.names[it.leader]
            order = FormTeam(it.text, tuple(names), leader)
        case verb:
            order = NextTurn() if verb == "next" else NextBattle()
    return order, write_order(order)
