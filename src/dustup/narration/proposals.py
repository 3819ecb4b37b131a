"""A proposal in words."""

from functools import lru_cache

from dustup.core.seats import GM
from dustup.core.text import counted, listed
from dustup.narration.fight.rolls import notation
from dustup.narration.prose import Paragraph, detail, name, sentence
from dustup.readers.orders.values import OWN_SHEET
from dustup.readers.sheets.reading import read_sheet
from dustup.seats.proposals import SeenProposal


def asked(seen: SeenProposal) -> str:
    """Who asks for what."""
    it, names = seen.proposal, listed(seen.names.values())
    match it.verb:
        case "fate":
            wish = f"proposes a fate for {names}" + ", who would be gone" * bool(it.gone)
        case "resheet":
            wish = f"offers a new sheet for {names}"
        case "add":
            wish = f"offers a new character for {it.side}"
        case "team":
            led = "" if it.leader is None else f", led by {seen.names[it.leader]}"
            wish = f"asks that {names} team up as {it.text}{led}"
        case "undo" | "redo":
            orders = "the last order" if it.text == "1" else counted(int(it.text), "order")
            wish = f"asks to {it.verb} {orders}"
        case verb:
            wish = "asks to end the turn" if verb == "next" else "asks to start the next battle"
    return f"{it.seat} {wish}."


def written(seen: SeenProposal) -> str:
    """The fate; or the sheet as Dustup reads it, since that is what the GM would be accepting."""
    it = seen.proposal
    return _as_read(it.text) if it.verb in ("resheet", "add") else it.text * (it.verb == "fate")


@lru_cache(maxsize=256)
def _as_read(text: str) -> str:
    sheet = OWN_SHEET.read(text)
    stocks = (f"{what} {stock.full}" for what, stock in sheet.stocks.items())
    has = [*map(notation, sheet.cliches), *stocks]
    return f"{sheet.name}: " * bool(sheet.name) + ", ".join(has)


@lru_cache(maxsize=256)
def _remarks(text: str) -> tuple[str, ...]:
    """O10: on a newcomer with more dice than a new character has."""
    return read_sheet(text).notes


def waits(seen: SeenProposal) -> str:
    return f"It waits for {listed('the GM' if seat == GM.name else seat for seat in seen.awaits)}."


def told(seen: SeenProposal) -> Paragraph:
    number = seen.proposal.number
    answer = f"Answer with `accept {number}` or `decline {number}`."
    return [
        sentence(name(f"Proposal {number}"), f": {asked(seen)}"),
        *map(detail, filter(str.strip, written(seen).splitlines())),
        *map(detail, _remarks(seen.proposal.text) if seen.proposal.verb == "add" else ()),
        detail(seen.why_not_yet or (answer if seen.may_accept else waits(seen))),
    ]
