"""Checking a players' record. It needs no saved game, and runs no rule."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise, repeat
from pathlib import Path
from typing import Any

from typing_extensions import TypedDict

from dustup.core import limits
from dustup.core.dice import FACES, Pool, Reading, throw
from dustup.core.errors import LimitError
from dustup.core.players_record import Record, RecordedRoll, SealedRolls, checksum, fingerprint
from dustup.core.seals import seal_on
from dustup.core.seeded import faces_at
from dustup.core.text import counted, excerpt
from dustup.readers.files import read_text
from dustup.readers.players_record import WHAT, read_record

_MOST_FAULTS = 20
_SECRET = re.compile("[0-9a-f]{64}")
_PLACE = re.compile(r"(\d{1,9})/(\d{1,9})/-?\d{1,10}/([^/]+)/(?:-?\d{1,10})?/([1-9]\d{0,8})", re.A)


class SealChecked(TypedDict):
    """What to compare with the posts."""

    number: int
    seal: str
    unsealed: bool
    rolls: int
    fingerprint: str | None
    in_words: str


class Verdict(TypedDict):
    ok: bool
    checked: int  # rolls whose faces follow from a published secret
    typed: int  # rolled elsewhere
    sealed: int  # whose secret is not published yet
    lost: int  # whose secret did not come with the game
    faults: list[str]  # the first few
    seals: list[SealChecked]
    summary: str


def verify(path: str | Path) -> dict[str, Any]:
    """Check a players' record, as `dustup verify --json` does."""
    return dict(verdict_on_file(Path(path)))


def verdict_on_file(path: Path) -> Verdict:
    return verdict_on(read_record(read_text(path, WHAT, limits.RECORD_BYTES)))


def verdict_on(record: Record) -> Verdict:
    seals, counts = record["seals"], Counter[str]()
    if sum(len(roll["faces"]) for each in seals for roll in each["rolls"]) > limits.RECORD_FACES:
        raise LimitError(
            f"The limit is {limits.RECORD_FACES:,} faces in {WHAT}. Export one seal at a time, "
            "or check it with the manual's script."
        )
    faults = [fault for sealed in seals for fault in _faults_under(sealed, counts)]
    faults += _faults_between(seals)
    if not seals or checksum(seals) != record["checksum"]:
        faults.append("The file has been changed since it was exported.")
    return {
        "ok": not faults,
        "checked": counts["checked"],
        "typed": counts["typed"],
        "sealed": counts["sealed"],
        "lost": counts["lost"],
        "faults": faults[:_MOST_FAULTS],
        "seals": list(map(_to_compare, seals)),
        "summary": _summary(counts, len(faults)),
    }


def _faults_under(sealed: SealedRolls, counts: Counter[str]) -> Iterator[str]:
    rolls, secret, called = sealed["rolls"], sealed["secret"], f"Seal {sealed['number']}"
    counts.update(roll["source"] for roll in rolls)
    if secret is None:
        counts["sealed"] += sum(roll["source"] == "dustup" for roll in rolls)
        return
    if not _SECRET.fullmatch(secret) or seal_on(secret, sealed["salt"] or "") != sealed["seal"]:
        yield f"{called} was not made from the secret and the salt that are given for it."
        return
    for roll in rolls:
        if roll["source"] == "dustup":
            if fault := _fault_in_faces(roll, bytes.fromhex(secret)):
                yield _about(roll, fault)
            counts["checked"] += not fault
    yield from _faults_in_places(rolls)
    if sealed["fingerprint"] not in (None, fingerprint(rolls)):
        yield f"{called} has another fingerprint: a roll is altered, missing, added or moved."


def _fault_in_faces(roll: RecordedRoll, secret: bytes) -> str | None:
    faces, dice, sides = roll["faces"], roll["dice"] or 0, roll["sides"] or 6
    is_plain = roll["reading"] is Reading.TOTAL and 1 <= sides <= limits.FACES
    if not (is_plain or sides in FACES) or not 0 <= dice <= len(faces):
        return "has faces that do not fit its dice"
    due = list(islice(faces_at(secret, roll["place"] or "", sides), len(faces)))
    for die, (shown, face) in enumerate(zip(faces, due, strict=True), 1):
        if shown != face:
            return f"shows {shown} on die {die}, where the secret gives {face}"
    pool = Pool(0, "", "", "", dice, roll["reading"], sides, breakthroughs=roll["breakthroughs"])
    thrown = throw(pool, chain(faces, repeat(1)))
    if len(thrown.shown) != len(faces):
        return "has faces that do not fit its dice"
    return None if thrown.score == roll["score"] else f"comes to {thrown.score}, not its score"


def _faults_in_places(rolls: Sequence[RecordedRoll]) -> Iterator[str]:
    """Whoever could choose a roll's place could choose its faces, so each kind counts up from 1."""
    highest, latest_round, replayed = Counter[str](), Counter[int](), dict[int, int]()
    taken: set[str] = set()
    for roll in rolls:
        place, fight, round = roll["place"], roll["fight"], roll["round"]
        latest_round[fight] = max(round, latest_round[fight])
        if roll["mend"]:  # which plays the rounds so far again, and may drop some of their rolls
            replayed[fight] = latest_round[fight]
        if place is None and roll["mend"] and roll["source"] != "dustup":
            continue
        parts = _PLACE.fullmatch(place or "")
        own = f"{fight}", f"{round}", roll["purpose"]
        if not (place and parts) or parts.group(1, 2, 3) != own:
            yield _about(roll, "has the place of another roll")
            continue
        kind, nth = place.rpartition("/")[0], int(parts[4])
        if round > replayed.get(fight, -1):
            if nth > highest[kind] + 1:
                yield _about(roll, "comes after a roll that is missing")
            elif place in taken:
                yield _about(roll, "uses the dice of an earlier roll")
        highest[kind] = max(nth, highest[kind])
        if not roll["undone"]:
            taken.add(place)


def _faults_between(seals: Sequence[SealedRolls]) -> Iterator[str]:
    for before, after in pairwise(seals):
        if after["number"] != before["number"] + 1 or before["secret"] is None:
            yield f"Seal {after['number']} cannot follow seal {before['number']}."
        elif after["seal"] != before["next_seal"] and not after["lost_until"]:
            yield f"Seal {after['number']} is not the one that was put on the dice."
    for seal, times in Counter(sealed["seal"] for sealed in seals).items():
        if times > 1:
            yield f"The seal {excerpt(seal)} was used again after its secret was published."
    for earlier, roll in pairwise(roll for sealed in seals for roll in sealed["rolls"]):
        if roll["step"] < earlier["step"]:
            yield _about(roll, "is out of order")


def _about(roll: RecordedRoll, fault: str) -> str:
    whose = f"the {roll['purpose'][: limits.NAME]} roll of {roll['who'][: limits.NAME]}"
    return f"Step {roll['step']}: {whose} {fault}."


def _to_compare(sealed: SealedRolls) -> SealChecked:
    is_open, mark = sealed["secret"] is not None, sealed["fingerprint"]
    about = [counted(len(sealed["rolls"]), "roll"), "unsealed" if is_open else "still sealed"]
    if is_open:
        about.append(f"with the fingerprint {mark}" if mark else "by a copy, with no fingerprint")
    if sealed["lost_until"]:
        about.append(f"put on after step {sealed['lost_until']} in place of one that was lost")
    return {
        "number": sealed["number"],
        "seal": sealed["seal"],
        "unsealed": is_open,
        "rolls": len(sealed["rolls"]),
        "fingerprint": mark,
        "in_words": ", ".join(about),
    }


def _summary(counts: Counter[str], faults: int) -> str:
    if faults:
        return f"This record does not hold: {counted(faults, 'fault')}."
    checked = f"Checked {counted(counts['checked'], 'roll')}, and every face is as it was sealed."
    rest = {"typed": "typed in", "sealed": "still sealed", "lost": "from a seed that was lost"}
    unchecked = ", ".join(f"{counts[key]} {why}" for key, why in rest.items() if counts[key])
    told = checked if counts["checked"] else "No roll can be checked yet."
    return f"{told} Not checked: {unchecked}." if unchecked else told
