"""Making the players' record. Unsealing adds to it what checking a roll needs, and no more."""

from collections import defaultdict, deque
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from dustup.core import players_record
from dustup.core.dice import Roll
from dustup.core.errors import UnknownNameError
from dustup.core.events import Event, rolls_in
from dustup.core.players_record import Record, RecordedRoll, SealedRolls, Source, fingerprint
from dustup.core.seals import Unsealed, Withheld
from dustup.core.seats import PUBLIC
from dustup.core.seeded import Places
from dustup.fight.events import Mended, RollMended
from dustup.seats.fight.acquaintance import NAMELESS
from dustup.seats.seen_game import SeenGame, SeenStep
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame
from dustup.storage.sealing import Covered
from dustup.storage.steps import Step, changes_of


@dataclass(frozen=True, slots=True)
class _Made:
    """A roll as it was made, and as the players know it, if they do."""

    step: SeenStep
    index: int
    roll: Roll
    known: Roll | None
    place: str
    source: Source
    by_a_mend: bool

    @property
    def key(self) -> tuple[int, int]:
        return self.step.number, self.index


def record_of(game: SavedGame, only: int | None = None) -> Record:
    """Of every seal, or `only` the one with that number."""
    history = _History(game)
    numbers = range(1, len(history.openings) + 2)
    if only is not None and only not in numbers:
        raise UnknownNameError(f"There is no seal {only}: the latest is {numbers[-1]}.")
    seals = [history.under(number) for number in numbers if only in (None, number)]
    return {
        "dustup": "record",
        "version": players_record.VERSION,
        "game": history.seen.name,
        "checksum": players_record.checksum(seals),
        "seals": seals,
    }


def covered(game: SavedGame, position: Position) -> Covered:
    """What the record will hold under the present seal, if that is opened now."""
    history = _History(game)
    made = history.made(position.unsealed_at, position.revision, position.listing.lost_until)
    withheld = _unheard_of(made)
    rolls = _opened(made, set(withheld))
    return Covered(len(rolls), fingerprint(rolls), withheld)


class _History:
    def __init__(self, game: SavedGame) -> None:
        self._game, self.seen = game, SeenGame(game, PUBLIC)
        self._position = game.position()
        found = game.steps(self._position, until=self.seen.revision, holding=[Unsealed])
        self.openings = [(s.number, event) for s in found for event in s.events_of(Unsealed)]

    def under(self, number: int) -> SealedRolls:
        after = self.openings[number - 2][0] if number > 1 else 0
        if number > len(self.openings):
            made = self.made(after, self.seen.revision, self._position.listing.lost_until)
            return {
                "number": number,
                "seal": self.seen.seal,
                "lost_until": self._position.listing.lost_until,
                "secret": None,
                "salt": None,
                "next_seal": None,
                "fingerprint": None,
                "rolls": [_recorded(each, each.known, None) for each in made if each.known],
            }
        until, event = self.openings[number - 1]
        made = self.made(after, until, event.lost_until)
        return {
            "number": number,
            "seal": event.seal,
            "lost_until": event.lost_until,
            "secret": event.secret,
            "salt": event.salt,
            "next_seal": event.next_seal,
            "fingerprint": event.fingerprint or None,
            "rolls": _opened(made, set(event.withheld if event.fingerprint else _unheard_of(made))),
        }

    def made(self, after: int, until: int, lost_until: int) -> list[_Made]:
        """`after` is where a seal was put on, so that no roll has been counted yet."""
        made: list[_Made] = []
        tally: dict[str, int] = {}
        steps = self._game.steps(self._position, after=after, until=until)
        for step, seen in zip(steps, self.seen.steps(after=after), strict=False):
            made += _made_in(step, seen, tally, is_lost=step.number <= lost_until)
            for path, _, count in changes_of(step, self._game.history.step):
                if path[:1] == ("rolls",):
                    tally[str(path[1])] = count or 0
        return made


def _made_in(
    step: Step, seen: SeenStep, tally: dict[str, int], *, is_lost: bool
) -> Iterator[_Made]:
    rolls, mends = _told(step.events), step.events_of(Mended)
    places: Iterable[str] = chain(mends[0].places, repeat("")) if mends else ()
    if rolls and not mends:
        places = map(Places(step.fight, step.round, tally).count, (roll.pool for roll in rolls))
    known: dict[tuple[int, str], deque[Roll]] = defaultdict(deque)
    for roll in _told(seen.events):
        known[roll.pool.roller, roll.pool.purpose].append(roll)
    for index, (roll, place) in enumerate(zip(rolls, places, strict=False)):
        alike = known[roll.pool.roller, roll.pool.purpose]
        source: Source = "typed" if roll.typed else "lost" if is_lost or not place else "dustup"
        as_known = alike.popleft() if alike else None
        yield _Made(seen, index, roll, as_known, place, source, bool(mends))


def _told(events: Iterable[Event]) -> list[Roll]:
    """A mended roll is told again with the order that it belongs to."""
    return list(rolls_in(tuple(event for event in events if not isinstance(event, RollMended))))


def _unheard_of(made: Sequence[_Made]) -> Withheld:
    """All that players were never told of, but for any that would leave a gap in a count."""
    withheld = {each.key for each in made if not each.known}
    known: set[str] = set()
    unknown: dict[str, tuple[int, int]] = {}
    for each in made:
        if not each.known:
            unknown[each.place] = each.key
        elif each.place:
            known.add(each.place)
            kind, _, nth = each.place.rpartition("/")
            for earlier in (f"{kind}/{n}" for n in range(int(nth) - 1, 0, -1)):
                if earlier in known or earlier not in unknown:
                    break
                known.add(earlier)
                withheld.discard(unknown[earlier])
    return tuple(sorted(withheld))


def _opened(made: Iterable[_Made], withheld: Container[tuple[int, int]]) -> list[RecordedRoll]:
    """Dustup's own faces now follow from the secret. Typed ones stay as players know them."""
    return [
        _recorded(each, each.roll if each.source == "dustup" else each.known, each.place or None)
        for each in made
        if each.key not in withheld
    ]


def _recorded(made: _Made, shown: Roll | None, place: str | None) -> RecordedRoll:
    pool = shown.pool if shown and shown.pool.dice else None
    fight, round = map(int, made.place.split("/")[:2]) if made.place else made.step.chapter
    return {
        "step": made.step.number,
        "fight": fight,
        "round": round,
        "who": made.known.pool.name if made.known else NAMELESS,
        "purpose": made.roll.pool.purpose,
        "dice": pool.dice if pool else None,
        "sides": pool.faces if pool else None,
        "faces": list(shown.shown) if shown else [],
        "score": made.roll.score,
        "reading": made.roll.pool.reading,
        "breakthroughs": bool(pool and pool.breakthroughs),
        "source": made.source,
        "undone": made.step.undone,
        "mend": made.by_a_mend,
        "place": place,
    }
