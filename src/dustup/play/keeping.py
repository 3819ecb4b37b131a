"""The library's ways to look after saved games."""

import warnings
from pathlib import Path

from dustup.storage import backup_imports, backups
from dustup.storage.backup_imports import Imported
from dustup.storage.erasing import erase, named_for_erasing
from dustup.storage.imports import opened
from dustup.storage.store import Store


def backup(path: str | Path, *, home: str | Path | None = None) -> None:
    """Write every saved game, seeds and all, to one file. It warns of any that is damaged."""
    for damage in backups.back_up(Store.at(home), Path(path)).damaged:
        warnings.warn(damage, stacklevel=2)


def import_backup(
    path: str | Path, *, replace: bool = False, home: str | Path | None = None
) -> Imported:
    """Add a backup's games. One whose name is taken is left out, or with `replace`, takes it."""
    store = Store.at(home)
    with opened(store, Path(path)) as file:
        return backup_imports.import_backup(
            store, file, if_taken="replace" if replace else "refuse"
        )


def delete_game(name: str, *, forever: bool = False, home: str | Path | None = None) -> list[Path]:
    """It can be restored, unless `forever`. That returns any upgrade's backup that holds it."""
    store = Store.at(home)
    if forever:
        return erase(store, named_for_erasing(store, name))
    store.delete(store.listing(name))
    return []
