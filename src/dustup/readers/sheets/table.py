"""Characters in a table: a row for each cliché, or a row for each character."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from dustup.core.names import fold
from dustup.core.text import excerpt
from dustup.fight.characters import Cliche
from dustup.readers.sheets.cast import Cast, Draft
from dustup.readers.sheets.line import Listing, listing_in
from dustup.readers.sheets.markup import PostLine
from dustup.readers.sheets.ratings import BRACKETED, cliche_from, rating_alone, stock_in
from dustup.readers.sheets.rows import Row, has_header, header_roles, starts_with_name
from dustup.readers.sheets.words import role_of, without_a_player

# A spreadsheet saves a ticked box as TRUE in its owner's language.
_YES = re.compile(
    "y|yes|x|1|[✓✔☑✅]\ufe0f?|true|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|sann|sand|tosi"
    "|prawda|pravda|igaz|истина|j|ja|oui|si|sim|tak|да"
)
_NO = re.compile(
    "|n|no|0|[-–—✗☐]|n/a|false|falsch|faux|falso|onwaar|falskt?|usann|epatosi|fa[lł]sz|nepravda"
    "|hamis|ложь|nein|non|nao|nee|nej|nie|нет"
)


def read_table(rows: Sequence[Row], cast: Cast) -> None:
    table = _Table(cast)
    is_above_header = has_header(rows)
    for row in rows:
        roles = header_roles(row)
        if roles and (is_above_header or "cliche" in roles or row.cells == table.headings):
            table.head(row.cells, roles)
            is_above_header = False
        elif not is_above_header:
            table.read(row)
        elif BRACKETED.search(text := " ".join(row.cells)) or starts_with_name(row):
            cast.pass_over(row.line, text, "it is above the table's headings")


class _Table:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.drafts: dict[str, Draft] = {}
        self.last: Draft | None = None
        self.head([], ["name"])

    def head(self, headings: list[str], roles: list[str]) -> None:
        self.headings = headings
        # With no column for clichés or dice, any that is not known may hold them.
        is_open = "cliche" not in roles and "dice" not in roles
        self.roles = [role or ("any" if is_open else "prose") for role in roles]

    def read(self, row: Row) -> None:
        roles = self.roles[: len(row.cells)]
        roles += ["any"] * (len(row.cells) - len(roles))
        fields = dict(zip(roles[::-1], row.cells[::-1], strict=True))
        name = fields.get("name", "")
        if role_of(name) == "fact":  # a row of totals
            return
        cliches = self._cliches(row, roles, name)
        if not cliches and BRACKETED.search(name) and (cliches := _listing(name, row).cliches):
            name = cliches[0].name
        if not cliches and not (name and self.headings):
            return
        is_its_own_cliche = [cliche.name for cliche in cliches] == [name]
        is_squad = self._is_ticked(fields.get("squad", ""), row) or is_its_own_cliche
        if (draft := self._draft(name, row, squad=is_squad)) is None:
            self.cast.pass_over(row.line, cliches[0].name, "no character is named beside it")
            return
        pump = self._is_ticked(fields.get("pump", ""), row)
        for cliche in cliches:
            self.cast.give(draft, _adjusted(cliche, fields, pump=pump), row.line)
        for role in ("lucky", "questing"):
            if stock := stock_in(fields.get(role, "")):
                draft.stocks[role] = stock
        draft.extras.update(role for role in ("hook", "tale") if fields.get(role))

    def _is_ticked(self, cell: str, row: Row) -> bool:
        if _YES.fullmatch(fold(cell)):
            return True
        if _NO.fullmatch(fold(cell)):
            return False
        warning = f'{excerpt(cell)} was read as no. Write "yes" or "no".'
        question = f"What does {excerpt(cell)} mean?"
        return self.cast.is_otherwise(row.line, question, "No", "Yes", warning)

    def _draft(self, name: str, row: Row, *, squad: bool) -> Draft | None:
        """A blank name, as under a merged cell, means the character above."""
        if name := without_a_player(name):
            if fold(name) not in self.drafts:
                self.drafts[fold(name)] = self.cast.enter(name, row.line, squad=squad)
            self.last = self.drafts[fold(name)]
        return self.last

    def _cliches(self, row: Row, roles: list[str], name: str) -> list[Cliche]:
        """Pair each cliché with its dice, which may be in its own cell or in another."""
        found: list[Cliche] = []
        names: deque[str] = deque()
        dice: deque[str] = deque()
        for column, (role, cell) in enumerate(zip(roles, row.cells, strict=True)):
            following = "".join(row.cells[column + 1 : column + 2])
            if role == "prose" and BRACKETED.search(cell):
                self.cast.pass_over(row.line, cell, "its column is not headed Cliché")
            elif role == "dice" and (cell or names):
                dice.append(cell)
            elif not cell or role not in ("cliche", "any"):
                continue
            elif rating_alone(cell):
                dice.append(cell)
                if role == "any" and not names:
                    names.append("".join(self.headings[column : column + 1]))
            elif (listing := _listing(cell, row)).cliches and not (
                listing.bare and rating_alone(following)
            ):
                found += listing.cliches
                self._report(listing)
            elif role == "any" and not rating_alone(following):
                self.cast.pass_over(row.line, cell, "it has no dice")
            else:
                names.append(cell)
            while names and dice:
                found += self._paired(names.popleft() or name, dice.popleft(), row)
        if dice and not found and name:  # F15: dice and no cliché make a squad
            found += self._paired(name, dice.popleft(), row)
            if found and "cliche" in roles and "squad" not in roles:
                self.cast.warn(row.line, f"{excerpt(name)} has no cliché, so it is a grunt squad.")
        for text in names:
            self.cast.pass_over(row.line, text, "it has no dice")
        for text in dice:
            self.cast.warn(row.line, f"{excerpt(text)} was passed over: no cliché is beside it.")
        return found

    def _paired(self, name: str, dice: str, row: Row) -> list[Cliche]:
        if name and (rating := rating_alone(dice)):
            return [cliche_from(name, rating)]
        why = f"{excerpt(dice)} is not a number of dice" if dice else "it has no dice"
        self.cast.pass_over(row.line, name, why)
        return []

    def _report(self, listing: Listing) -> None:
        for doubt in listing.doubts:
            self.cast.warn(listing.line.number, doubt)
        if listing.unfinished.strip(","):
            self.cast.pass_over(listing.line.number, listing.unfinished, "it has no dice")


def _listing(cell: str, row: Row) -> Listing:
    return listing_in(PostLine(row.line, cell, gap=0), owned=False)


def _adjusted(cliche: Cliche, fields: dict[str, str], *, pump: bool) -> Cliche:
    if full := rating_alone(fields.get("full", "")):
        cliche = replace(cliche, full=max(cliche.full, cliche_from("", full).dice))
    if faces := re.fullmatch(r"d?(\d{1,4})", fields.get("faces", ""), re.I):
        cliche = replace(cliche, faces=int(faces[1]))
    return replace(cliche, double_pump=True) if pump else cliche
