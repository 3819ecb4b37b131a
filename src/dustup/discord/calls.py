"""What a user asks of the bot and what it answers, as plain values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dustup.storage.channels import Buttons
from dustup.storage.store import Store


class User(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Call:
    """A command, a filled-in form or a press."""

    id: int
    name: str  # the command's, such as "game start", or the button's id
    user: User
    channel: int
    channel_name: str = ""
    values: Mapping[str, str] = field(default_factory=dict)  # by the option; none is blank
    named: User | None = None  # in an option
    lacks: tuple[str, ...] = ()  # permissions that the bot needs here
    moderates: bool = False  # the user may manage the channel


@dataclass(frozen=True, slots=True)
class Reply:
    parts: list[str]
    buttons: Buttons = ()  # under the last
    is_public: bool = False
    may_be_corrected: bool = False  # so a box that it answers can be opened again


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    help: str
    takes: Literal["text", "number", "user"] = "text"
    required: bool = False
    words: tuple[str, ...] = ()  # all that it can be
    completes: bool = False
    is_extra: bool = False  # the second or a later one of its kind


@dataclass(frozen=True, slots=True)
class Form:
    """Its answers come back as a call of the same command, so it outlasts a restart."""

    command: str
    fields: list[tuple[Option, str]]  # each with what it starts out holding
    long: str  # the field that takes many lines


class Suggestion(NamedTuple):
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    help: str
    run: Callable[[Store, Call], Reply]  # once Discord has been told that a private reply will come
    options: tuple[Option, ...] = ()
    # Before that, what cannot be deferred. It changes nothing, and None goes on to `run`.
    at_once: Callable[[Store, Call], Reply | Form | None] | None = None
    complete: Callable[[Store, Call, str], list[Suggestion]] | None = None
    changes: bool = True  # else it need not wait for the channel's orders, nor they for it
    anywhere: bool = False
