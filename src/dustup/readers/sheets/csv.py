"""A spreadsheet's text as rows, whichever of comma, semicolon and tab divides its cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from dustup.core.errors import UnreadableError
from dustup.core.text import one_line
from dustup.readers.sheets.cast import Cast
from dustup.readers.sheets.markup import plain
from dustup.readers.sheets.post import read_post
from dustup.readers.sheets.rows import Row, has_header, is_table
from dustup.readers.sheets.table import read_table

_DELIMITERS = "\t;,"
_LIST_BREAK = re.compile(r"(?<=[)\]\d])\n")  # a cell may list a cliché to a line
_ROWS_TO_JUDGE_BY = 50


def table_in(text: str, *, pasted: bool = True) -> list[Row]:
    """The rows of a table with a column of names; none if the text is anything else."""
    for delimiter in _DELIMITERS:
        try:
            top = list(islice(_rows(text, delimiter), _ROWS_TO_JUDGE_BY))
        except UnreadableError:
            if pasted:
                continue
            raise
        # People put a space after a comma, and spreadsheets do not.
        is_typed = delimiter != "\t" and f"{delimiter} " in re.sub('"[^"]*+"', "", text)
        is_marked_up = re.search(r"&\w+;|[<\[]/\w", text)
        if has_header(top) or (is_table(top) and not (pasted and (is_typed or is_marked_up))):
            return list(_rows(text, delimiter))
    return []


def read_csv(text: str, cast: Cast) -> None:
    if rows := table_in(text, pasted=False):
        read_table(rows, cast)
        return
    # With no column of names it is laid out like a post: a name, and its clichés below.
    rows = list(_rows(text, max(_DELIMITERS[::-1], key=text.count)))
    lines = [""] * (text.count("\n") + 1)
    for row in rows:
        lines[row.line - 1] = " | ".join(filter(None, row.cells))
    read_post("\n".join(lines), cast)
    if not cast.drafts:
        raise UnreadableError(
            "No character was found in this spreadsheet. Head its columns Name, Cliché and Dice, "
            "and save it as CSV."
        )


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line, has_odd_quote = 1, text.count('"') % 2
    try:
        for cells in reader:
            if has_odd_quote and any("\n" in cell for cell in cells):
                raise csv.Error("a cell has no end")
            if any(
                tidy := [cell and plain(one_line(_LIST_BREAK.sub("; ", cell))) for cell in cells]
            ):
                yield Row(line, tidy)
            line = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableError(
            f"Line {line} cannot be read as CSV: {error}. Look for a quote that is not closed."
        ) from error
