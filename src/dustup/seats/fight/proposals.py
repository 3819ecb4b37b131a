"""What a player in a fight can only propose: a fate, a sheet, and a team with others in it."""

from collections.abc import Iterable

from dustup.core import limits
from dustup.core.errors import DustupError, ForbiddenError, IllegalOrderError
from dustup.core.events import Event, found_in, unheard
from dustup.core.hints import Hinted, on_a_page
from dustup.core.names import find_name, fold
from dustup.fight import events as e
from dustup.fight import orders, roster, scenes, teams
from dustup.fight.characters import Character, Who
from dustup.fight.state import Adventure
from dustup.readers.orders.requests import Offer
from dustup.readers.orders.values import OWN_SHEET
from dustup.seats.fight import namesakes
from dustup.seats.fight.orders import with_stand_ins
from dustup.seats.fight.player import Player
from dustup.storage.seating import Proposal

# Once one of these has happened to its characters, or to everybody, a proposal is out of date.
OVERTAKEN_BY: dict[str, tuple[type[Event], ...]] = {
    "fate": (e.CastChanged, e.FateSettled, e.FateDue),
    "resheet": (e.CastChanged, e.Resheeted),
    "team": (e.CastChanged, e.TeamFormed, e.Defeated, e.FightEnded),
}


def proposal_in(player: Player, order: object) -> Proposal | None:
    """With characters by the ids that the seat knows. None if the order needs nobody's consent."""
    match order:
        case orders.Fate():
            return _fate(player, order)
        case orders.FormTeam():
            return _team(player, order)
        case Offer():
            return _sheet(player, order)
    return None


def why_not_yet(known: Adventure, proposal: Proposal, names: Iterable[str]) -> str | None:
    """A team that could form when it was proposed may have to wait, as for an open attack."""
    known = with_stand_ins(known)
    try:
        if proposal.verb == "team":
            teams.check_members(known, [known.character(name) for name in names])
        elif proposal.verb == "resheet":
            known.check_free(*(known.character(name).id for name in names))
    except DustupError as refusal:
        return on_a_page(refusal.message)
    return None


def overtakes(event: Event, proposal: Proposal) -> bool:
    if isinstance(event, e.CastChanged):  # an undo has freed the id for somebody else
        return bool(set(event.added) & set(proposal.about))
    if isinstance(event, e.FightEnded):
        return True
    return any(who.id in proposal.about for who in found_in(event, Who))


def _fate(player: Player, order: orders.Fate) -> Proposal:
    loser = player.known.character(order.character)
    scenes.check_fate(loser)
    if why := player.why_not("fate", loser.id):
        raise ForbiddenError(why)
    return Proposal("fate", (loser.id,), order.text, gone=order.gone)


def _team(player: Player, order: orders.FormTeam) -> Proposal | None:
    limits.at_most(len(order.members), limits.PIECES, "characters in a team")
    known, name = player.known, namesakes.plain(order.name)
    ids = tuple(known.character(typed).id for typed in order.members)
    if player.own.issuperset(ids):
        return None
    if player.own.isdisjoint(ids):
        raise ForbiddenError("You play nobody in that team. Name the team, then its members.")
    teams.form(with_stand_ins(known), orders.FormTeam(name, order.members, order.leader), unheard)
    leader = known.character(order.leader).id if order.leader else None
    return Proposal("team", ids, name, leader=leader)


def _sheet(player: Player, offer: Offer) -> Proposal:
    sheet, known = OWN_SHEET.read(offer.sheet), player.known
    if owner := _owner(player, offer, sheet):
        if owner.id not in player.own:
            raise ForbiddenError(f"You do not play {owner.name}.")
        return Proposal("resheet", (owner.id,), offer.sheet)
    side = _side(player, offer)
    roster.check_room(known, [len(sheet.cliches)])
    known.check_unused([sheet.name])
    return Proposal("add", (), offer.sheet, side=side)


def _side(player: Player, offer: Offer) -> str:
    known = player.known
    if offer.side and offer.new_side:
        return next((side for side in known.sides if fold(side) == fold(offer.side)), offer.side)
    usual = known.characters[min(player.own, default=0)].side if known.characters else ""
    return find_name(offer.side or usual, known.sides, "side")


def _owner(player: Player, offer: Offer, sheet: Character) -> Character | None:
    """None for a newcomer."""
    everybody = player.known.characters
    if offer.character:
        return player.known.character(offer.character)
    if sheet.name:
        return next((c for c in everybody if fold(c.name) == fold(sheet.name)), None)
    if len(player.own) != 1:
        raise IllegalOrderError(
            Hinted(
                "Whose sheet is this?", 'Begin it with a name, as in "Ann: Poet (4)".', "Name it."
            )
        )
    return everybody[min(player.own)]
