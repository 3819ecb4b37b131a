"""What happens to the cast between the blows, in words: comings, goings, cures and rulings.

As in `phrases`, it is in the past tense, whose verbs suit a plural name too.
"""

from collections.abc import Iterator
from dataclasses import replace

from dustup.core.dice import Roll
from dustup.core.events import Event
from dustup.core.text import listed, n_dice
from dustup.fight import events as e
from dustup.fight.characters import Note, Who
from dustup.narration import prose
from dustup.narration.fight import rolls
from dustup.narration.fight.rolls import named
from dustup.narration.prose import Part, Sentence, Span, detail, sentence, spans

_COUNTS = {"dice": "dice", "full": "rating", "lucky": "lucky shots", "questing": "questing dice"}


def sentences(event: Event) -> Iterator[Sentence]:
    match event:
        case e.Joined():
            heads = f", {event.heads:,} strong," if event.heads else ""
            side = f"a new side, {event.side}" if event.new_side else event.side
            yield sentence(named(event.who), f"{heads} joined {side}.")
            if event.cliches:
                yield detail(", ".join(map(rolls.notation, event.cliches)))
        case e.Renamed():
            said = sentence(f"{event.old} is now called {event.new}.", role="aside")
            yield replace(said, is_news=True)
        case e.SecrecyChanged():
            verb = "hide" if event.hidden else "show"
            yield sentence(
                f"Posts now {verb} the clichés and dice of ", named(event.who), ".", role="aside"
            )
        case e.AliasChanged(new=alias):
            known = f"as {alias}" if alias else "by its own name"
            yield sentence("Players now know ", named(event.who), f" {known}.", role="aside")
        case e.Resheeted():
            yield sentence(named(event.who), " took a new sheet.")
            yield detail(", ".join(map(rolls.notation, event.cliches)))
        case e.NoteAdded(note=Note(line, secret)):
            lead = "A secret note on " if secret else "A note on "
            words = spans(lead, named(event.who), ": ", Span(line.text, "speech"))
            yield Sentence(words, text_number=line.number or None)
        case e.NoteRemoved():
            yield sentence(named(event.who), f" lost note {event.number}.", role="aside")
        case e.PlainRolled(roll=roll, plus=plus):
            yield plain_roll("The GM", roll, plus)
        case _:
            if parts := _news(event):
                yield sentence(*parts)


def plain_roll(who: Part, roll: Roll, plus: int) -> Sentence:
    added = f"{plus:+}" if plus else ""
    total = f", and {added} made {roll.score + plus}." if plus else "."
    dice = f"{roll.pool.dice}d{roll.pool.faces}{added}"
    return sentence(who, f" rolled {dice}: ", prose.result(replace(roll, typed=False)), total)


def _news(event: Event) -> tuple[Part, ...]:
    """What the players are told in one sentence."""
    match event:
        case e.SatOut():
            how = "stepped out" if event.benched else "had no dice, and sat out"
            return named(event.who), f" {how}."
        case e.Departed():
            return named(event.who), " left the story." if event.gone else " stayed after all."
        case e.Returned():
            return named(event.who), " came back from a defeat."
        case e.Learned():
            return named(event.who), f" learned {listed(map(rolls.notation, event.cliches))}."
        case e.Forgot():
            return named(event.who), f" forgot {event.cliche}."
        case e.BoostLapsed(boost=boost):
            lost = (
                ("pump", boost.pump),
                ("lucky shots", boost.lucky),
                ("questing dice", boost.questing),
            )
            what = listed(f"{name} ({dice})" for name, dice in lost if dice)
            return named(event.who), f" could no longer afford the readied {what}, which lapsed."
        case e.Healed():
            left = rolls.now(event.cliche, event.left)
            return named(event.who), f" recovered {n_dice(event.gained)}", left
        case e.ConditionSet():
            whose = _whose(event.who, event.cliche)
            verb = {
                "set": "cannot heal until",
                "unmet": "must still wait on",
                "met": "may heal after",
            }
            return whose, f" {verb[event.status]} this: ", Span(event.text, "speech")
        case e.Restocked():
            return named(event.who), " got back a full stock of lucky shots and questing dice."
        case e.Corrected():
            blank = event.what == "dice" and not event.cliche
            change = "" if blank else f" from {event.before} to {event.after}"
            whose = _whose(event.who, event.cliche)
            return f"Correction: the GM changed the {_COUNTS[event.what]} of ", whose, f"{change}."
        case e.Ruled():
            ruling = "appropriate" if event.appropriate else "inappropriate"
            return "The GM ruled ", _whose(event.who, event.cliche), f" {ruling}."
    return ()


def _whose(who: Who, cliche: str) -> tuple[Span, ...]:
    mark = "'" if who.name.endswith("s") else "'s"
    return spans(named(who), f"{mark} {cliche}" if cliche else "")
