"""Characters from a forum post, a spreadsheet or a Foundry VTT export, and back to text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dustup.core.errors import DustupError, UnreadableError
from dustup.core.text import uncoloured
from dustup.fight.characters import Character, Cliche
from dustup.readers.files import check_size, read_text
from dustup.readers.sheets.cast import Cast
from dustup.readers.sheets.csv import read_csv, table_in
from dustup.readers.sheets.foundry import read_foundry
from dustup.readers.sheets.notes import notes_on
from dustup.readers.sheets.post import read_post
from dustup.readers.sheets.ratings import written
from dustup.readers.sheets.table import read_table
from dustup.readers.sheets.understood import Question, Understood, as_read

_JSON = re.compile(r'[\s\[]*+\{\s*+["}]')
_FENCE = re.compile(r"^```\w*+ *+$", re.M)  # round text copied from a chat
_EXAMPLE = "Ann: Poet (3), Cook (2)"


@dataclass(frozen=True, slots=True)
class Sheet:
    characters: tuple[Character, ...]
    warnings: tuple[str, ...]  # what may have been misread, by line
    notes: tuple[str, ...]  # O10
    questions: tuple[Question, ...] = ()
    starts: tuple[int, ...] = field(default=(), compare=False)  # each character's line, or 0
    nameless: bool = field(default=False, compare=False)  # the first is called after a cliché

    def as_json(self) -> Understood:
        return {
            "characters": list(map(as_read, self.characters)),
            "warnings": list(self.warnings),
            "notes": list(self.notes),
            "questions": list(self.questions),
        }


def read_sheet(text: str, answers: Mapping[str, int] | None = None) -> Sheet:
    """The characters in pasted text, whichever shape it has.

    `answers` settle its `questions`: each is 0 or 1, under its question's id.
    """
    return _read(text, "", answers or {})


def load_sheet(path: Path) -> Sheet:
    return read_sheet_file(read_text(path, "a sheet"), path.name)


def read_sheet_file(text: str, name: str) -> Sheet:
    """The ending of the file's name says what shape its text must have."""
    return _read(text, Path(name).suffix.lower(), {})


def write_sheet(characters: Iterable[Character]) -> str:
    """Text that reads back as the same names, clichés and stocks. A loan (F18) is left out."""
    return "\n".join(_write(character) for character in characters)


def _read(text: str, suffix: str, answers: Mapping[str, int]) -> Sheet:
    text = text.removeprefix("\ufeff")
    check_size(text, "a sheet")
    text = _FENCE.sub("", re.sub("\r\n?|[\x85\u2028\u2029]", "\n", uncoloured(text)))
    cast = Cast(answers)
    if suffix == ".json" or _JSON.match(text):
        read_foundry(text, cast)
    elif suffix in (".csv", ".tsv"):
        read_csv(text, cast)
    elif rows := table_in(text):
        read_table(rows, cast)
    else:
        read_post(text, cast)
    characters = cast.characters()
    if not characters:
        advice = f"No character was found. Give a name and clichés, as in {_EXAMPLE}."
        raise UnreadableError("\n  ".join([advice, *cast.warnings()[:5]]))
    notes = tuple(note for draft in cast.drafts for note in notes_on(draft))
    kept = [draft for draft in cast.drafts if draft.cliches]
    starts = tuple(draft.line for draft in kept)
    return Sheet(characters, cast.warnings(), notes, cast.questions(), starts, kept[0].nameless)


def _write(character: Character) -> str:
    """Plain lines, unless a name in them would be taken for markup, a label or dice."""
    plain, literal = ("".join(_lines(character, quote)) for quote in (False, True))
    try:
        return plain if read_sheet(plain) == read_sheet(literal) else literal
    except DustupError:
        return literal


def _lines(character: Character, quote: bool) -> Iterator[str]:
    def name(of: Character | Cliche) -> str:
        return '"' + of.name.replace('"', '""') + '"' if quote else of.name

    yield f"{'Squad' if character.squad else 'Name'}: {name(character)}\n"
    for cliche in character.cliches:
        if not cliche.loan:
            yield f"{'Cliché:' if quote else '-'} {name(cliche)} {written(cliche)}\n"
    for what, stock in character.stocks.items():
        yield f"{what.capitalize()}: {stock.left}/{stock.full}\n"
