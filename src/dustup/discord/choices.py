"""Buttons for a defence, a team's loss and a proposal.

A button's id says which choice it answers, and holds a digest of its order. The order is found
again in the game as it stands, so a button outlasts the process that made it and tells no secret.
"""

import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from dustup.core.errors import ForbiddenError, IllegalOrderError
from dustup.core.seats import GM, PUBLIC
from dustup.core.text import listed, n_dice
from dustup.discord import limits
from dustup.discord.calls import Call, Reply
from dustup.discord.sitting import Sitting, sit
from dustup.discord.writing import in_rows, line, reply, short
from dustup.fight import legal, losses, orders
from dustup.fight.attacks import attacker_of
from dustup.fight.events import Declared, LossPending
from dustup.fight.state import Adventure, Combatant, Loss
from dustup.narration import proposals
from dustup.narration.fight.rolls import notation
from dustup.narration.prose import name, sentence
from dustup.readers.orders.reading import write_order
from dustup.seats.fight.awaiting import asked_for, deciders
from dustup.seats.seen_game import SeenGame
from dustup.storage import channels
from dustup.storage.channels import Ask, Button, Buttons, Channel
from dustup.storage.seating import Proposal
from dustup.storage.store import Store

_OWN = "own"  # in place of a digest: show the presser their own choices
_TOO_LATE = "That has been answered already, or play has moved on. `/status` shows how it stands."
# Only the kind: the rest is for those who have a part in it.
_WISHES = {
    "add": "offers a new character",
    "resheet": "offers a new sheet",
    "team": "asks to team up",
    "fate": "proposes a fate",
}


class Question(NamedTuple):
    """A choice that play waits for."""

    owes: str
    about: str
    text: str
    seats: list[str]


class _Choice(NamedTuple):
    label: str
    order: str
    verb: str
    actor: int

    @property
    def digest(self) -> str:
        return blake2b(self.order.encode(), digest_size=8).hexdigest()


def questions(public: SeenGame) -> Iterator[Question]:
    known = public.state_of(Adventure)
    for awaited in legal.awaited(known):
        who, owes = awaited
        if owes == "defence":
            attacker = name(short(known.who(attacker_of(known, who)).name))
            text = line(name(short(who.name)), " must defend against ", attacker, ".")
        elif owes == "loss":
            lost = f" lost {n_dice(_loss(known, who))}. Volunteer for double and earn vengeance, "
            text = line(name(short(who.name)), lost, "or the leader assigns it.")
        else:
            continue
        yield Question(owes, who.name, text, asked_for(public.players, awaited))
    for each in public.all_proposals.standing:
        wish = _WISHES[each.verb]
        seats = list(public.all_proposals.awaited(each))
        yield Question("answer", str(each.number), line(name(short(each.seat)), f" {wish}."), seats)


def still_open(public: SeenGame, channel: Channel) -> list[Ask]:
    """One that has fallen due afresh since it was asked is another choice."""
    owed = {(question.owes, question.about) for question in questions(public)}
    for step in public.steps(after=channel.told, holding=[Declared, LossPending]):
        for event in step.events:
            if isinstance(event, Declared):
                owed.discard(("defence", event.defender.name))
            elif isinstance(event, LossPending):
                owed.discard(("loss", event.team.name))
    return [ask for ask in channel.asks if (ask.owes, ask.about) in owed and not ask.is_answered]


def buttons_for(ask: Ask, public: SeenGame, channel: Channel) -> Buttons:
    if ask.owes == "answer":
        return proposal_buttons(channel, int(ask.about), "Read", "Accept", "Decline")
    choices, who = _choices(ask, public), _combatant(ask, public)
    is_hidden = ask.owes == "defence" and any(not member.cliches for member in who.members)
    groups = _grouped(ask, choices[: limits.ROWS * limits.ROW - 1], channel)
    if is_hidden or len(choices) >= limits.ROWS * limits.ROW:
        groups.append([Button("My choices…", _id(channel, "ask", ask.number, _OWN))])
    return in_rows(groups)


def proposal_buttons(channel: Channel, number: int, *labels: str) -> Buttons:
    def button(label: str) -> Button:
        id = _id(channel, "proposal", number, label.lower())
        return Button(label, id, "success" if label == "Accept" else "secondary")

    return in_rows([[button(label) for label in labels]])


def declined(public: SeenGame, ask: Ask) -> Proposal | None:
    turned_down = public.seating.declined if ask.owes == "answer" else ()
    return next((each for each in turned_down if str(each.number) == ask.about), None)


def press(store: Store, call: Call) -> Reply:
    sitting = sit(store, call)
    sort, since, number, what = call.name.split("/")
    if since != str(sitting.channel.since):
        raise IllegalOrderError("That button belongs to an earlier game.")
    sitting.check_may_order("decline")
    answer = _answer_proposal if sort == "proposal" else _answer_ask
    return answer(sitting, int(number), what, str(call.id))


def _answer_proposal(sitting: Sitting, number: int, what: str, id: str) -> Reply:
    seen = sitting.look()
    if not (found := next((it for it in seen.proposals if it.proposal.number == number), None)):
        is_waiting = any(each.number == number for each in seen.all_proposals.standing)
        raise ForbiddenError("That proposal is not for you." if is_waiting else _TOO_LATE)
    is_asked = seen.seat.name in found.awaits
    if what == "read":
        is_own = seen.seat.name == found.proposal.seat
        labels = ["Accept", "Decline"] if is_asked else ["Withdraw"] * is_own
        return reply([proposals.told(found)], proposal_buttons(sitting.channel, number, *labels))
    if seen.seat == GM and not is_asked:
        raise ForbiddenError(f"{proposals.waits(found)} `{what} {number}` overrules them.")
    sitting.check_may_order(verb := "accept" if what == "accept" else "decline")
    return reply(sitting.order(f"{verb} {number}", id))


def _answer_ask(sitting: Sitting, number: int, digest: str, id: str) -> Reply:
    channel, seen = sitting.channel, sitting.look()
    public = SeenGame(sitting.game, PUBLIC, revision=seen.revision)
    if not (ask := next((it for it in still_open(public, channel) if it.number == number), None)):
        raise IllegalOrderError(_TOO_LATE)
    if digest == _OWN:
        if not (own := [it for it in _choices(ask, seen) if seen.seat.name in _whose(it, seen)]):
            raise ForbiddenError("That choice is somebody else's.")
        return reply([[sentence("Only you see these.")]], in_rows(_grouped(ask, own, channel)))
    offered = ((view, it) for view in (seen, public) for it in _choices(ask, view))
    view, choice = next((pair for pair in offered if pair[1].digest == digest), (seen, None))
    if choice is None:
        raise IllegalOrderError("That is no longer among the choices. `/status` shows what is.")
    if seen.seat == GM and GM.name not in (seats := _whose(choice, view)):
        raise ForbiddenError(
            f"That button is for {listed(seats, 'or', most=5)}. `{choice.verb}` chooses for them."
        )
    if choice.verb != "use":
        sitting = replace(sitting, game=sitting.game.along_with(partial(_close, channel, ask)))
    return reply(sitting.order(choice.order, id, revision=seen.revision))


def _close(channel: Channel, ask: Ask, connection: sqlite3.Connection) -> None:
    """Saved with the order, so that no press can answer the same choice again."""
    now = channels.current(connection, channel)
    if now is None or not any(it.number == ask.number and not it.is_answered for it in now.asks):
        raise IllegalOrderError(_TOO_LATE)
    asks = (replace(it, is_answered=True) if it.number == ask.number else it for it in now.asks)
    channels.save(connection, replace(now, asks=tuple(asks)))


def _whose(choice: _Choice, seen: SeenGame) -> list[str]:
    if player := seen.player:
        return [] if player.why_not(choice.verb, choice.actor) else [seen.seat.name]
    return deciders(seen.players, choice.verb, choice.actor)


def _combatant(ask: Ask, seen: SeenGame) -> Combatant:
    return seen.state_of(Adventure).fighter(ask.about)


def _loss(known: Adventure, team: Combatant) -> int:
    loss = known.fight.pending_for[team.id]
    assert isinstance(loss, Loss)
    return loss.dice


def _choices(ask: Ask, seen: SeenGame) -> list[_Choice]:
    who = _combatant(ask, seen)
    if ask.owes == "loss":
        return list(_for_a_loss(who, _loss(seen.state_of(Adventure), who)))
    return list(_for_a_defence(who))


def _for_a_loss(team: Combatant, dice: int) -> Iterator[_Choice]:
    double = losses.cost(dice, volunteered=True)
    for it in team.members:
        label = f"{short(it.name, 50)} volunteers (-{double})"
        yield _Choice(label, write_order(orders.Volunteer(it.name)), "volunteer", it.id)
    for it in team.members:
        label = f"Assign to {short(it.name, 50)} (-{dice})"
        yield _Choice(label, write_order(orders.Assign(it.name)), "assign", it.id)


def _for_a_defence(who: Combatant) -> Iterator[_Choice]:
    """A team's members each choose first, and then any of them rolls."""
    usable = {it.id: [cliche for cliche in it.cliches if cliche.left] for it in who.members}
    if not who.team and usable[who.id]:
        for cliche in usable[who.id]:
            order = write_order(orders.Defend(who.name, (f"{who.name}: {cliche.name}",)))
            yield _Choice(notation(cliche), order, "defend", who.id)
        return
    yield _Choice("Roll the defence", write_order(orders.Defend(who.name)), "defend", who.id)
    for it in (member for member in who.members if len(usable[member.id]) > 1):
        for cliche in usable[it.id]:
            label = f"{short(it.name, 25)} uses {notation(cliche)}"
            yield _Choice(label, write_order(orders.Use(it.name, cliche.name)), "use", it.id)


def _grouped(ask: Ask, choices: list[_Choice], channel: Channel) -> list[list[Button]]:
    """A row to each verb, and the roll comes after what is chosen for it."""
    groups: dict[str, list[Button]] = {
        verb: [] for verb in ("use", "defend", "volunteer", "assign")
    }
    for it in choices:
        id, leads = _id(channel, "ask", ask.number, it.digest), it.verb in ("defend", "volunteer")
        groups[it.verb].append(Button(it.label, id, "primary" if leads else "secondary"))
    return list(groups.values())


def _id(channel: Channel, sort: str, number: int, what: str) -> str:
    return f"{sort}/{channel.since}/{number}/{what}"
