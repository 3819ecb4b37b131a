"""Whose answer a fight waits for, by the names of their seats. The GM's stands in for no other."""

from collections.abc import Mapping

from dustup.core.seats import GM
from dustup.fight.legal import Awaited
from dustup.seats.fight.player import Player


def deciders(players: Mapping[str, Player], verb: str, actor: int) -> list[str]:
    """Whose choice an order is. The GM may give any, and has the choice if no seat does."""
    return [name for name, it in players.items() if not it.why_not(verb, actor)] or [GM.name]


def asked_for(players: Mapping[str, Player], awaited: Awaited) -> list[str]:
    """Of a loss, those whose standing orders leave volunteering open, and the leader's."""
    who, owes = awaited
    if owes != "loss":
        return deciders(players, owes, who.id)
    orders = [("volunteer", member.id) for member in who.members if member.volunteers == "ask"]
    orders.append(("assign", who.id))
    return list(dict.fromkeys(name for order in orders for name in deciders(players, *order)))
