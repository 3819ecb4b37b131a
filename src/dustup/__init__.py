"""Dustup referees Risus fights and World War Risus battles.

The library is exactly what `__all__` lists. The sub-packages are internal, and may change.
"""

# Nothing is imported here, as the command cannot catch a Ctrl-C until this file has run.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from dustup.core.errors import (
        AmbiguousNameError,
        DustupError,
        IllegalOrderError,
        LimitError,
        MissingRollError,
        StorageError,
        UnknownNameError,
        UnreadableError,
    )
    from dustup.lab.campaigns import new_campaign
    from dustup.lab.playtest import generate, simulate
    from dustup.odds.questions import (
        charge_odds,
        contest_odds,
        fair_foe,
        fight_odds,
        melee_odds,
        odds_table,
        rally_odds,
        shot_odds,
        target_odds,
    )
    from dustup.play.game import Game, import_game, new_battle, new_fight, open_game
    from dustup.play.keeping import backup, delete_game, import_backup
    from dustup.play.verifying import verify

__all__ = [
    "AmbiguousNameError",
    "DustupError",
    "Game",
    "IllegalOrderError",
    "LimitError",
    "MissingRollError",
    "StorageError",
    "UnknownNameError",
    "UnreadableError",
    "backup",
    "charge_odds",
    "contest_odds",
    "delete_game",
    "fair_foe",
    "fight_odds",
    "generate",
    "import_backup",
    "import_game",
    "melee_odds",
    "new_battle",
    "new_campaign",
    "new_fight",
    "odds_table",
    "open_game",
    "rally_odds",
    "shot_odds",
    "simulate",
    "target_odds",
    "verify",
]


def _home_of(name: str) -> str:
    if name.endswith("Error"):
        return "core.errors"
    if "odds" in name or name == "fair_foe":
        return "odds.questions"
    if name in ("backup", "delete_game", "import_backup"):
        return "play.keeping"
    if name == "verify":
        return "play.verifying"
    if name == "new_campaign":
        return "lab.campaigns"
    return "lab.playtest" if name in ("generate", "simulate") else "play.game"


def __getattr__(name: str) -> object:
    """Each name is loaded on first use, so that importing Dustup costs next to nothing."""
    from importlib import import_module

    if name not in __all__:
        raise AttributeError(f"module 'dustup' has no attribute {name!r}")
    return getattr(import_module(f"dustup.{_home_of(name)}"), name)


def __dir__() -> list[str]:
    return __all__
