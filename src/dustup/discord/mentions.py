"""Mentioning those who are awaited, once for each thing that they owe."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from dustup.core.text import listed
from dustup.discord.writing import fits, line, short
from dustup.fight import legal
from dustup.fight.state import Adventure, Combatant
from dustup.narration.prose import name
from dustup.seats.fight.awaiting import asked_for
from dustup.seats.seen_game import SeenGame
from dustup.storage.channels import Letter

_AT_A_TIME = 40  # users, so that a line always fits in a message


def calls(
    public: SeenGame, users: Mapping[str, int], called: Iterable[str]
) -> tuple[list[Letter], tuple[str, ...]]:
    """For goes and fates that have newly fallen due; and all that has by now been called for."""
    known, before = public.state_of(Adventure), set(called)
    due = [awaited for awaited in legal.awaited(known) if awaited.owes in ("turn", "fate")]
    # A go that an open attack holds up has been called for already when it comes back.
    now = before & {key for it in known.yet_to_act() for key in _keys(known, it, "turn")}
    named: dict[str, dict[tuple[int, ...], list[str]]] = {}
    for awaited in due:
        keys = _keys(known, *awaited)
        now.update(keys)
        if not before.issuperset(keys):
            whom = users_of(asked_for(public.players, awaited), users)
            names = named.setdefault(awaited.owes, {}).setdefault(whom, [])
            names.append(short(awaited.combatant.name))
    openings = {
        "turn": f"To act in round {known.fight.round}:",
        "fate": "Fates to choose with `/fate`:",
    }
    letters = [it for owes, groups in named.items() for it in _line(openings[owes], groups)]
    return letters, tuple(sorted(now))


def _line(opening: str, groups: Mapping[tuple[int, ...], list[str]]) -> list[Letter]:
    entries = (
        entry
        for whom, names in groups.items()
        for entry in addressed(line(name(listed(names, most=4))), whom)
    )
    return _joined([Letter("post", opening)], entries, " ", ", ")


def users_of(seats: Iterable[str], users: Mapping[str, int]) -> tuple[int, ...]:
    """A seat that is played from a link has no user."""
    return tuple(dict.fromkeys(users[seat] for seat in seats if seat in users))


def addressed(text: str, users: tuple[int, ...]) -> Iterator[Letter]:
    for at in range(0, len(users) or 1, _AT_A_TIME):
        some = users[at : at + _AT_A_TIME]
        yield Letter("post", " ".join([*(f"<@{id}>" for id in some), text]), some)


def tacked_on(posts: list[Letter], lines: list[Letter]) -> list[Letter]:
    """At the end of the last post, as far as they fit."""
    return _joined(posts, lines, "\n\n", "\n")


def _joined(first: list[Letter], more: Iterable[Letter], gap: str, later_gap: str) -> list[Letter]:
    letters = list(first)
    for each in more:
        last = letters[-1] if letters else None
        if last and fits(text := f"{last.text}{gap}{each.text}"):
            mentions = tuple(dict.fromkeys(last.mentions + each.mentions))
            letters[-1] = replace(last, text=text, mentions=mentions)
        else:
            letters.append(each)
        gap = later_gap
    return letters


def _keys(known: Adventure, who: Combatant, owes: str) -> list[str]:
    """One to a character, so that teaming up calls nobody again."""
    when = f"{known.fight.number}/{known.fight.round}" if owes == "turn" else owes
    return [f"{when}/{member.name}" for member in who.members]
