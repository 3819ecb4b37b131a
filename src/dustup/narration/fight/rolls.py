"""A fight's rolls and wounds, in words. What a seat may not know has been left blank."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from dustup.core.dice import Roll
from dustup.core.text import listed, n_dice
from dustup.fight import events as e
from dustup.fight.characters import Cliche, Who
from dustup.narration import prose
from dustup.narration.fight.phrases import phrased
from dustup.narration.prose import Paragraph, Part, Sentence, Span, loss, name, series, spans

_MOST_IN_BRIEF = 12  # faces beside a total
_WOUNDS = {
    "blow": "wounded",
    "volunteered": "volunteered",
    "assigned": "assigned",
    "pump": "pumped",
    "disband": "broke-ranks",
    "leave": "dropped-out",
}


def notation(cliche: Cliche) -> str:
    """F19: "Viking (4)", or "Viking (2/4)" when wounded."""
    faces = "" if cliche.faces == 6 else f"d{cliche.faces}"
    dice = f"{cliche.left}{faces}" + (f"/{cliche.full}" if cliche.left < cliche.full else "")
    return f"{cliche.name} " + (f"[{dice}]" if cliche.double_pump else f"({dice})")


def named(who: Who) -> Span:
    return name(who.name)


def rolled(roll: Roll) -> Sentence:
    pool = roll.pool
    return phrased(
        "roll",
        "detail",
        who=pool.name,
        cliche=_unless_named(pool.cliche, pool.name),
        dice=prose.pool(pool) if pool.dice else "",
        result=prose.result(replace(roll, typed=False)),  # a post says so once, at the round's end
    )


def rolled_elsewhere(rollers: Iterable[str]) -> Paragraph:
    names = listed(rollers, most=12)
    return [phrased("elsewhere", names=names)] if names else []


def thrown(throw: e.Throw) -> Iterator[Sentence]:
    yield from map(rolled, throw.rolls)
    if throw.vengeance:
        yield phrased("vengeance-adds", "detail", points=str(throw.vengeance), who=throw.who.name)


def exchanged(event: e.Exchanged) -> Iterator[Sentence]:
    attack, defence = throws = event.attack, event.defence
    blanks: dict[str, Part] = {"attacker": named(attack.who), "defender": named(defence.who)}
    for side, throw in zip(("attack", "defence"), throws, strict=True):
        cliches = (_unless_named(roll.pool.cliche, roll.pool.name) for roll in throw.rolls)
        blanks[side] = str(throw.score)
        blanks[f"{side}_faces"] = _in_brief(throw)
        blanks[f"{side}_cliche"] = listed(filter(None, cliches))
    if attack.score == defence.score and event.winner:
        blanks["tie_break"] = "as the fewer dice take a tie"
    outcome = "tied" if event.winner is None else "won" if event.winner == attack.who else "lost"
    yield phrased(outcome, "text", **blanks)
    for throw in throws:
        yield from thrown(throw)
    for throw in throws:
        if throw.inappropriate and not throw.explained:
            which = "every cliché" if len(throw.rolls) > 1 else "the cliché"
            yield phrased("describe", "detail", who=throw.who.name, cliches=which)


def _in_brief(throw: e.Throw) -> str:
    """One roll's faces, or each of a team's scores."""
    first, *others = throw.rolls
    if others:
        numbers = [roll.score for roll in throw.rolls] + [*filter(None, [throw.vengeance])]
    else:
        numbers = list(first.shown)
    return (", " if others else " ").join(map(str, numbers)) * (len(numbers) <= _MOST_IN_BRIEF)


def contested(event: e.Contested) -> Iterator[Sentence]:
    scores = series((spans(named(t.who), f" {t.score}") for t in event.throws), last=", ")
    if len(event.leaders) == 1:
        yield phrased("contest", scores=scores, winner=named(event.leaders[0]))
    else:
        yield phrased("contest-tied", scores=scores, leaders=series(map(named, event.leaders)))
    for throw in event.throws:
        yield from thrown(throw)


def checked(event: e.Checked) -> Iterator[Sentence]:
    yield phrased(
        "succeeded" if event.succeeds else "failed",
        who=name(event.roll.pool.name),
        target=str(event.target),
        score=str(event.roll.score),
    )
    yield rolled(event.roll)


def advanced(event: e.AdvanceRolled) -> Iterator[Sentence]:
    pool = event.roll.pool
    yield phrased(
        "advanced" if event.gains else "not-advanced",
        who=name(pool.name),
        now=pool.cliche and f"{pool.cliche} at {event.full}",
    )
    yield rolled(event.roll)


def wounded(event: e.Wounded) -> Sentence:
    cost = "the rest" if event.cause == "leave" and not event.cliche else n_dice(event.lost)
    cliche = _unless_named(event.cliche, event.who.name)
    return phrased(
        _WOUNDS[event.cause],
        who=named(event.who),
        dice=loss(cost),
        number=str(event.lost),
        why="to an inappropriate cliché" if event.rule == "F5" else "",
        left=f"{cliche} at {event.left}" if cliche else event.cliche and str(event.left or "none"),
    )


def now(cliche: str, left: int) -> str:
    """The end of a sentence: what the cliché has now."""
    return f", leaving {cliche} at {left}." if cliche else "."


def _unless_named(cliche: str, owner: str) -> str:
    """A grunt squad's cliché is its name, and is not said twice."""
    return "" if cliche == owner else cliche
