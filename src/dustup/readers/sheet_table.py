"""Characters in a table: a row for each cliché, or a row for each character."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from dustup.core.names import fold
from dustup.core.text import excerpt
from dustup.fight.characters import Cliche
from dustup.readers.sheet_cast import Cast, Draft
from dustup.readers.sheet_line import listing_in
from dustup.readers.sheet_ratings import BRACKETED, cliche_from, rating_alone, stock_in
from dustup.readers.sheet_words import role_of

_COLUMNS = {
    "dice": r"(?:cliche |current )?(?:dice|die|rating|rank|value|score|pool|current|dice left)",
    "full": r"(?:full|max|maximum)(?: dice| rating)?",
    "faces": r"faces|sides|die (?:type|size)",
    "pump": r"(?:double )?pump(?:ed)?",
}
_YES = ("yes", "y", "true", "x", "1", "✓")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]


def has_header(rows: Sequence[Row]) -> bool:
    return any(_header(row) for row in rows)


def is_table(rows: Sequence[Row]) -> bool:
    """With no header, most rows must be a name, then a cliché and its dice."""
    return has_header(rows) or 2 * sum(map(_starts_with_name, rows)) >= max(len(rows), 1)


def read_table(rows: Sequence[Row], cast: Cast) -> None:
    table = _Table(cast)
    is_above_header = has_header(rows)
    for row in rows:
        if roles := _header(row):
            table.roles, table.headings, is_above_header = roles, row.cells, False
        elif not is_above_header:
            table.read(row)
        elif BRACKETED.search(text := " ".join(row.cells)) or _starts_with_name(row):
            cast.pass_over(row.line, text, "it is above the table's headings")


def _role(heading: str) -> str:
    if not heading or len(heading) > 60 or BRACKETED.search(heading):
        return ""
    words = " ".join(re.sub(r"\(.*\)|[\d#_-]", " ", fold(heading)).split())
    found = (role for role, pattern in _COLUMNS.items() if re.fullmatch(pattern, words))
    return next(found, "") or role_of(heading)


def _header(row: Row) -> list[str]:
    """The role of each column, if this row heads a table that names characters."""
    if len(row.cells) < 2 or any(rating_alone(cell) for cell in row.cells):
        return []
    roles = [_role(cell) for cell in row.cells]
    if "name" not in roles and "cliche" in roles:
        stand_ins = [i for i, role in enumerate(roles[: roles.index("cliche")]) if role != "fact"]
        if stand_ins and not any(BRACKETED.search(cell) or ":" in cell for cell in row.cells):
            roles[stand_ins[0]] = "name"
    is_header = "name" in roles and ("cliche" in roles or "dice" in roles)
    return roles if is_header or (roles[0] == "name" and all(row.cells[1:3]) and roles[2:]) else []


def _starts_with_name(row: Row) -> bool:
    cells = [cell for cell in row.cells[:20] if cell]
    if len(cells) < 2 or BRACKETED.search(cells[0]) or ":" in cells[0] or role_of(cells[0]):
        return False
    if rating_alone(cells[1]):
        return False
    return bool(BRACKETED.search(cells[1]) or (cells[2:] and rating_alone(cells[2])))


class _Table:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.roles: list[str] = []
        self.headings: list[str] = []
        self.drafts: dict[str, Draft] = {}
        self.last: Draft | None = None

    def read(self, row: Row) -> None:
        roles = self.roles[: len(row.cells)] or ["name"]
        roles += ["cliche" if not self.roles else ""] * (len(row.cells) - len(roles))
        fields = dict(zip(roles[::-1], row.cells[::-1], strict=True))
        name = fields.get("name", "")
        cliches = self._cliches(row, roles, name)
        if not cliches and not (name and self.roles and any(row.cells[1:])):
            if BRACKETED.search(name):
                cliches = listing_in(name, owned=False).cliches[:1]
                name = cliches[0].name if cliches else name
            elif name and self.roles and role_of(name) != "fact":
                self._draft(name, row, squad=False)
        if not cliches and not self.drafts.get(fold(name)):
            return
        is_squad = fold(fields.get("squad", "")) in _YES or [c.name for c in cliches] == [name]
        draft = self._draft(name, row, squad=is_squad)
        if draft is None:
            self.cast.pass_over(row.line, cliches[0].name, "no character is named beside it")
            return
        for cliche in cliches:
            self._give(draft, _adjusted(cliche, fields), row)
        for role in ("lucky", "questing"):
            if stock := stock_in(fields.get(role, "")):
                draft.stocks[role] = stock
        draft.extras.update(role for role in ("hook", "tale") if fields.get(role))

    def _draft(self, name: str, row: Row, *, squad: bool) -> Draft | None:
        """A blank name, as under a merged cell, means the character above."""
        if name:
            if fold(name) not in self.drafts:
                self.drafts[fold(name)] = self.cast.enter(name, row.line, squad=squad)
            self.last = self.drafts[fold(name)]
        return self.last

    def _give(self, draft: Draft, cliche: Cliche, row: Row) -> None:
        role = role_of(cliche.name)
        if role in ("lucky", "questing") and (stock := stock_in(f"{cliche.dice}/{cliche.full}")):
            draft.stocks[role] = stock
        else:
            self.cast.give(draft, cliche, row.line)

    def _cliches(self, row: Row, roles: list[str], name: str) -> list[Cliche]:
        found: list[Cliche] = []
        waiting: list[str] = []  # clichés whose dice are still to come
        early: list[re.Match[str]] = []  # and dice whose column is before the cliché's
        is_free = "cliche" not in self.roles and "dice" not in self.roles
        for column, (role, cell) in enumerate(zip(roles, row.cells, strict=True)):
            if not cell or role in ("name", "full", "faces", "pump", "lucky", "questing", "squad"):
                continue
            rating = rating_alone(cell)
            if rating and (role in ("dice", "cliche") or (not role and (waiting or is_free))):
                if waiting:
                    found.append(cliche_from(waiting.pop(0), rating))
                elif not role and (heading := "".join(self.headings[column : column + 1])):
                    found.append(cliche_from(heading, rating))
                else:
                    early.append(rating)
            elif role == "dice":
                self.cast.pass_over(
                    row.line,
                    waiting.pop(0) if waiting else name,
                    f"{excerpt(cell)} is not a number of dice",
                )
            elif role == "cliche" or (not role and (is_free or column >= len(self.roles))):
                following = "".join(row.cells[column + 1 : column + 2])
                listing = listing_in(cell, owned=False)
                if listing.cliches and not (listing.bare and rating_alone(following)):
                    found += listing.cliches
                    self._report(row, listing.doubts, [listing.unfinished.strip(",")])
                elif early:
                    found.append(cliche_from(cell, early.pop(0)))
                else:
                    self._report(row, [], waiting if "dice" not in roles[column + 2 :] else [])
                    waiting = [*waiting, cell] if "dice" in roles[column + 2 :] else [cell]
            elif BRACKETED.search(cell):
                self.cast.pass_over(row.line, cell, "its column is not headed Cliché")
        if early and not found and name and role_of(name) != "fact":
            found.append(cliche_from(name, early.pop(0)))  # F15: a squad
        self._report(
            row, [f"The dice {excerpt(r[0])} belong to no cliché." for r in early], waiting
        )
        return found

    def _report(self, row: Row, doubts: list[str], without_dice: list[str]) -> None:
        for doubt in doubts:
            self.cast.warn(row.line, doubt)
        for text in filter(None, without_dice):
            self.cast.pass_over(row.line, text, "it has no dice")


def _adjusted(cliche: Cliche, fields: dict[str, str]) -> Cliche:
    if full := rating_alone(fields.get("full", "")):
        cliche = replace(cliche, full=max(cliche.full, cliche_from("", full).dice))
    if faces := re.fullmatch(r"d?(\d{1,4})", fields.get("faces", ""), re.I):
        cliche = replace(cliche, faces=int(faces[1]))
    return replace(cliche, double_pump=True) if fold(fields.get("pump", "")) in _YES else cliche
