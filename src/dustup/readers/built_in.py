"""The scenarios and campaigns that come with Dustup, which go by name."""

import re
from pathlib import Path
from typing import Literal

from dustup.core.errors import UnknownNameError
from dustup.core.names import fold, near_spelling
from dustup.core.text import excerpt

A_NAME = re.compile(r"[\w-]{1,100}")


class Shelf:
    def __init__(self, what: Literal["scenario", "campaign"]) -> None:
        self._what, self._folder = what, Path(__file__).parents[1] / f"{what}s"

    def names(self) -> list[str]:
        return sorted(path.stem for path in self._folder.glob("*.toml"))

    def path(self, name: str) -> Path:
        if fold(name) not in self.names():
            hint = near_spelling(name, self.names())
            raise UnknownNameError(
                f"No file or built-in {self._what} is called {excerpt(name)}. {hint}"
            )
        return self._folder / f"{fold(name)}.toml"

    def file_for(self, source: str | Path, folder: Path = Path()) -> Path:
        """A file comes before a built-in of the same name."""
        is_a_name = isinstance(source, str) and A_NAME.fullmatch(source)
        path = folder / source
        return self.path(str(source)) if is_a_name and not path.is_file() else path
