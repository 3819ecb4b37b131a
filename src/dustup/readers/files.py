"""Bytes from a user's file, as text."""

import codecs
import os
from pathlib import Path

from dustup.core import limits
from dustup.core.errors import StorageError, UnreadableError

_WAYS_OUT = {
    "a sheet": ' ("CSV UTF-8" in Excel)',
    "a scenario": ", or copy a built-in one with `dustup scenarios NAME --output FILE`",
}


def read_text(path: Path, what: str, limit: int = limits.FILE_BYTES) -> str:
    """`what` reads as "a sheet"."""
    try:
        with path.open("rb") as file:
            limits.file_size(size := os.fstat(file.fileno()).st_size, limit, what)
            is_sized = size and file.seekable()  # as a pipe is not
            data = file.read() if is_sized else file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise StorageError(f"Cannot read {path}: {reason}.") from error
    return decode(data, path.name, what, limit)


def decode(data: bytes, name: str, what: str, limit: int = limits.FILE_BYTES) -> str:
    limits.file_size(len(data), limit, what)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UnreadableError(_not_utf_8(data, name, what)) from error
    if "\0" in text:
        raise UnreadableError(_not_utf_8(data, name, what))
    return text


def _not_utf_8(data: bytes, name: str, what: str) -> str:
    cause = "is not UTF-8 text"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        cause = "is UTF-16 text, as PowerShell's `>` writes it, and not UTF-8"
    return f"{name} {cause}. Save it again with the encoding UTF-8{_WAYS_OUT.get(what, '')}."


def check_size(text: str, what: str) -> None:
    """The same limit, for text that came by another way than a file."""
    limits.file_size(len(text), limits.FILE_BYTES, what)
    limits.file_size(len(text.encode(errors="replace")), limits.FILE_BYTES, what)
