"""Odds and plain rolls, which need no game."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from dustup.core.dice import Pool, Reading
from dustup.core.errors import ForbiddenError, NoSuchGameError
from dustup.core.seeded import SeededDice, new_seed
from dustup.core.settings import read_pairs
from dustup.core.text import clean_description, n_dice
from dustup.discord import limits, orders
from dustup.discord.calls import Call, Command, Option, Reply
from dustup.discord.sitting import sit
from dustup.discord.writing import messages, reply, short
from dustup.narration.fight.roster import plain_roll
from dustup.narration.prose import Paragraph, Sentence, detail, name, sentence
from dustup.odds import questions
from dustup.odds.percent import percent, read_chance
from dustup.odds.results import Interval
from dustup.readers.orders.values import HANDFUL
from dustup.seats.permissions import may_order
from dustup.storage.store import Store

_SIDE = "Dice, as 4 or 3d10. A team is 4+3+2, and allies who fight apart are 4+3,2"
_ROLLERS = "Dice, as 4 or 3d10, or a team, as 4+3+2"
_RULES = Option("rules", "Settings, such as: ties=goliath")


def settings_in(call: Call) -> dict[str, str]:
    return read_pairs(re.findall(r"[^\s,]+", call.values.get(_RULES.name, "")))


def _roll_unrecorded(store: Store, call: Call) -> Reply | None:
    """The GM's roll in a game is an order, and has the game's sealed dice."""
    with suppress(NoSuchGameError):
        if may_order(sit(store, call).seat, "roll"):
            return None
    if "dice" in call.values:
        raise ForbiddenError("Only a game's GM can record dice rolled elsewhere. Leave them out.")
    count, faces, plus = HANDFUL.read(call.values.get("handful", ""))
    pool = Pool(0, "", "", "plain", count, Reading.TOTAL, faces)
    roll = SeededDice(new_seed(), round=0).roll(pool)
    said = clean_description(call.values.get("say", ""))
    lines = [plain_roll(name(short(call.user.name)), roll, plus), sentence(said, role="speech")]
    return Reply(messages([lines])[: limits.FOLLOW_UPS], is_public=True)


def _chance(who: str, win: float, interval: Interval | None = None) -> Sentence:
    within = f" ({percent(interval[0])} to {percent(interval[1])})" if interval else ""
    return sentence(name(short(who)), f": {percent(win)}{within}")


def _fight(_: Store, call: Call) -> Reply:
    odds = questions.fight_odds(
        call.values["first"], call.values["second"], rules=settings_in(call)
    )
    lines: Paragraph = [sentence("Who wins the fight")]
    for side in odds.sides:
        lost = detail(f"loses {side.expected_loss:,.1f} dice on average")
        lines += [_chance(side.name, side.win, side.interval), lost]
    lasts = (
        f"It lasts about {odds.exchanges:,.1f} exchanges. {'Exact. ' * odds.exact}{odds.assumes}"
    )
    return reply([lines, [sentence(lasts)]])


def _contest(_: Store, call: Call) -> Reply:
    first, second = call.values["first"], call.values["second"]
    odds = questions.contest_odds(first, second, rules=settings_in(call))
    lines = [_chance(first, odds.win, odds.interval), _chance(second, 1 - odds.win)]
    return reply([[sentence("Who wins one roll, with ties rolled again"), *lines]])


def _target(_: Store, call: Call) -> Reply:
    dice, number = call.values["dice"], int(call.values["number"])
    odds = questions.target_odds(dice, number, rules=settings_in(call))
    return reply([[_chance(f"{short(dice, 30)} rolls {number:,} or more", odds.win)]])


def _foe(_: Store, call: Call) -> Reply:
    win = read_chance(call.values.get("win", "50%"))
    foe = questions.fair_foe(call.values["party"], win=win, rules=settings_in(call))
    nearest = f"A grunt squad of {n_dice(foe.dice)} comes nearest to {percent(foe.wanted)}."
    others = [_chance(f"Against {n_dice(it.dice)}", it.win, it.interval) for it in foe.nearby]
    return reply(
        [[sentence(nearest), sentence(foe.out_of_reach or "")], others, [sentence(foe.assumes)]]
    )


def _odds(name: str, help: str, run: Callable[[Store, Call], Reply], *options: Option) -> Command:
    return Command(f"odds {name}", help, run, (*options, _RULES), changes=False, anywhere=True)


def _two(help: str) -> list[Option]:
    return [Option(name, help, required=True) for name in ("first", "second")]


ROLL = replace(
    orders.FOR_VERBS["roll"],
    help="Roll plain dice, anywhere.",
    at_once=_roll_unrecorded,
    anywhere=True,
)
ODDS_HELP = "Work out the odds of a fight or a roll, anywhere."
ODDS = (
    _odds("fight", "Who wins a whole fight.", _fight, *_two(_SIDE)),
    _odds("contest", "Who wins a single action.", _contest, *_two(_ROLLERS)),
    _odds(
        "target",
        "Whether one roll meets a target number.",
        _target,
        Option("dice", "Dice, as 4 or 3d10", required=True),
        Option("number", "The target number", "number", required=True),
    ),
    _odds(
        "foe",
        "The grunt squad that gives a party the chance that you want.",
        _foe,
        Option("party", _SIDE, required=True),
        Option("win", "The party's wanted chance; by default 50%"),
    ),
)
