"""What one character rolls: the cliché, any boost, and the dice that were posted for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dustup.core.dice import Pool
from dustup.core.errors import DustupError
from dustup.core.hints import on_a_page
from dustup.core.rollers import Rolled
from dustup.core.text import counted, excerpt, listed, n_dice
from dustup.core.typed import as_roll
from dustup.fight import scoring
from dustup.fight.boosts import NO_BOOST, shortfall
from dustup.fight.characters import Boost, Character
from dustup.fight.state import Adventure, Combatant
from dustup.readers.threads import cues
from dustup.readers.threads.bodies import PostedRoll
from dustup.readers.threads.drafts import Answer, Asking, Deed
from dustup.readers.threads.posters import Cast

OWN_DICE = "?"
IN_TURN = Answer("both", "The first now, and the next for another go")

_BY_DUSTUP = Answer("dustup", "Dustup rolls")
_MOST_OFFERED = 8
# Numbers that count no noun, and are no time, date or rating.
_STRAY = re.compile(
    r"(?<![\w:/.#=-])(?<!\w \()(?<!\w\()(\d{1,2}(?:[ ,+-]{1,3}\d{1,2}){0,99}+)(?![\w%/]|[:.]\d)"
    r"(?! (?!(?:on|for|with|total|to|against|vs|and)\b)[a-z])",
)
_OF_ROLLING = re.compile(
    r"(?i:\b(?:I|and) rolled\b|\broll: |\bon the dice\b|\[roll\d|://\S{0,80}(?:roll|dice))"
    r"|\bRolled\b"
)


@dataclass(frozen=True, slots=True)
class Throw:
    """One way to take what was posted."""

    cliche: int
    rolled: Rolled | None = None  # None for Dustup to roll
    boost: Boost = NO_BOOST

    @property
    def dice(self) -> str:
        if self.rolled is None:
            return OWN_DICE
        return " ".join(map(str, self.rolled.faces)) or f"={self.rolled.total}"


@dataclass(frozen=True, slots=True)
class Roller:
    adventure: Adventure
    cast: Cast
    combatant: Combatant
    member: Character
    purpose: str

    @property
    def usual(self) -> int:
        return self.member.default(self.adventure.fight.kinds)

    def throw(self, deeds: Sequence[Deed], asking: Asking) -> Throw:
        """`deeds` are this member's."""
        mark = deeds[0].mark
        posted = self._posted(deeds, asking)
        rolled = posted.rolled if posted else None
        cliche = self._cliche(deeds, posted, asking)
        story = "\n".join(deed.story for deed in deeds)
        outright = (cues.PUMP_BY, cues.SPENDS_LUCK)  # a story may pump a handle, or get lucky
        boosts = (clause for cue in outright for clause, _ in cues.clauses_with(cue, story))
        said = "\n".join([*(deed.remarks for deed in deeds), *boosts])
        throw = Throw(cliche, rolled, self._boost(said, Throw(cliche, rolled)))
        if not (fault := self._fault(throw)):
            return throw
        ways = {a: way for a, way in self._mendings(throw) if not self._fault(way)}
        chosen = asking.ask(mark, "dice", list(ways), None, fault)
        return next(way for answer, way in ways.items() if answer.value == chosen)

    def _posted(self, deeds: Sequence[Deed], asking: Asking) -> PostedRoll | None:
        name = self.member.name
        # A player may copy the roller's line beneath it, or say its total again.
        by_value = {roll.rolled: (roll, deed) for deed in deeds for roll in deed.results}
        totals = {rolled.total or sum(rolled.faces) for rolled in by_value if rolled.faces}
        found = [
            pair for rolled, pair in by_value.items() if rolled.faces or rolled.total not in totals
        ]
        strays = [] if found else strays_in(deeds, self.cast)
        found = found or strays
        answers = [
            Answer(str(number), excerpt(roll.text, 70).strip('"'))
            for number, (roll, _) in enumerate(found[:_MOST_OFFERED], 1)
        ]
        if strays:
            doubt = f"Is {excerpt(strays[0][0].text)} the roll of {name}?"
        elif len(found) > 1:
            doubt = f"{name} has {len(found)} rolls for one {self.purpose}. Which counts?"
            answers += [IN_TURN] * (found[0][1] is not found[-1][1] or self.purpose == "defence")
        elif found:
            doubt = self._why_not_theirs(*found[0])
        else:
            doubt = self._why_one_is_missing(deeds)
        read = None if doubt else "1" if found else _BY_DUSTUP.value
        chosen = asking.ask(deeds[0].mark, "roll", [*answers, _BY_DUSTUP], read, doubt)
        return found[int(chosen) - 1][0] if chosen.isdigit() else None

    def _why_not_theirs(self, roll: PostedRoll, deed: Deed) -> str:
        me, named = self.member, self.cast.names.sure(roll.label)
        friends = [id for id in named[:1] if id >= 0 and self.cast.characters[id].side == me.side]
        if cues.NOT_THIS_ROLL.search(roll.sentence):
            return f"This roll may be an earlier one, or another's. Is it for this {self.purpose}?"
        if friends and me.id not in named:
            return f"This roll has the name of {self.cast.characters[friends[0]].name} on it."
        if self.cast.cliches_of(me.id).likely(roll.label):
            return ""
        if self.cast.is_cliche(self.cast.names.without(roll.label)):
            return f"This roll is for a cliché that {me.name} does not have."
        if deed.post.may_quote and me.id not in named:
            return f"This roll may be part of the quote. Is it {me.name}'s own?"
        return ""

    def _why_one_is_missing(self, deeds: Sequence[Deed]) -> str:
        text = "\n".join(deed.text for deed in deeds)
        if _OF_ROLLING.search(text):
            return f"{self.member.name} speaks of a roll, but none can be read."
        if any(deed.rolls for deed in deeds) and not re.search(r"(?i)for me|please roll", text):
            return f"{self.member.name} names the dice, but the paste has no result for them."
        return ""

    def _cliche(self, deeds: Sequence[Deed], posted: PostedRoll | None, asking: Asking) -> int:
        """The roll's label is the best witness, then remarks, then a story that fits the dice."""
        cliches, held = self.member.cliches, self.cast.cliches_of(self.member.id)
        count = posted.rolled.count if posted else None
        story = "\n".join(deed.story for deed in deeds)
        mentioned = held.sure(story)
        in_story = [
            at
            for at in mentioned
            if (cliches[at].left == count if count else cliches[at].name.split()[-1] in story)
        ]
        named = (
            (held.likely(posted.label) if posted else [])
            or held.sure("\n".join(deed.remarks for deed in deeds))
            or in_story
            or list(dict.fromkeys([self.usual, *(() if count else mentioned)]))
        )
        names = [cliches[at].name for at in named]
        doubt = f"Does {self.member.name} use {listed(names, 'or')}?"
        if len(named) == 1 and not cliches[named[0]].left:
            doubt = f"{self.member.name}'s {names[0]} has no dice left. Which cliché instead?"
        read = names[0] if len(named) == 1 and cliches[named[0]].left else None
        answers = [Answer(k.name, f"{k.name} ({k.left})") for k in cliches if k.left]
        chosen = asking.ask(deeds[0].mark, "cliche", answers, read, doubt)
        return next(at for at, cliche in enumerate(cliches) if cliche.name == chosen)

    def _boost(self, remarks: str, plain: Throw) -> Boost:
        pump, lucky = cues.amount(cues.PUMP, remarks), cues.amount(cues.LUCKY, remarks)
        lucky = 0 if lucky is None else lucky or 1
        if pump == 0:  # the dice that were rolled say by how much
            pump = max(1, self._pumps(self._extra(plain) - lucky, plain.cliche))
        return (
            replace(self.member.boost, pump=pump or 0, lucky=lucky) if pump or lucky else NO_BOOST
        )

    def _pumps(self, extra: int, cliche: int) -> int:
        return extra // (2 if self.member.cliches[cliche].double_pump else 1)

    def _extra(self, throw: Throw) -> int:
        count = throw.rolled.count if throw.rolled else None
        return count - self.member.cliches[throw.cliche].left if count else 0

    def _pool(self, throw: Throw) -> Pool:
        boost = self.member.boost if throw.boost == NO_BOOST else throw.boost
        alone = replace(
            self.combatant, members=(replace(self.member, using=throw.cliche, boost=boost),)
        )
        rules, kinds = self.adventure.rules, self.adventure.fight.kinds
        return scoring.pools_of(alone, kinds, self.purpose, rules, vengeance=alone.avenging)[0]

    def _fault(self, throw: Throw) -> str:
        try:
            pool = self._pool(throw)
            if throw.rolled:
                as_roll(pool, throw.rolled)
        except DustupError as refusal:
            return on_a_page(refusal.message)
        return ""

    def _mendings(self, throw: Throw) -> Iterator[tuple[Answer, Throw]]:
        """Whatever the player may have meant. Those that are no legal roll are not offered."""
        plain = replace(throw, boost=NO_BOOST)
        if rolled := throw.rolled:
            yield from self._other_dice(plain, rolled)
            yield from _other_readings(throw, rolled, self.member.cliches[throw.cliche].left)
        if throw.boost != NO_BOOST:
            yield Answer("plain", "With no boost"), plain
        can_boost = not shortfall(
            replace(self.member, boost=throw.boost), self.member.cliches[throw.cliche]
        )
        yield _BY_DUSTUP, replace(throw if can_boost else plain, rolled=None)

    def _other_dice(self, throw: Throw, rolled: Rolled) -> Iterator[tuple[Answer, Throw]]:
        for at, cliche in enumerate(self.member.cliches):
            if at != throw.cliche and cliche.left:
                yield Answer(cliche.name, f"It is {cliche.name} ({cliche.left})"), Throw(at, rolled)
        if (extra := self._extra(throw)) > 0:
            pump = self._pumps(extra, throw.cliche)
            for value, label, boost in (
                ("pump", f"It is pumped by {pump}", Boost(pump=pump)),
                ("lucky", f"It spends {counted(extra, 'lucky shot')}", Boost(lucky=extra)),
                ("gear", f"Gear adds {n_dice(extra)}", Boost(gear=extra)),
            ):
                yield Answer(value, label), replace(throw, boost=boost)


def strays_in(deeds: Sequence[Deed], cast: Cast) -> list[tuple[PostedRoll, Deed]]:
    """What may be a roll, though it has the shape of none."""
    found = []
    for deed in deeds:
        text = cast.without_numbered_names(f"{deed.story}\n{deed.asides}")
        for stray in _STRAY.finditer(re.sub(cues.PUMP.pattern, "", text, flags=re.I)):
            numbers = tuple(map(int, re.findall(r"\d+", stray[1])))
            rolled = Rolled(faces=numbers) if len(numbers) > 1 else Rolled(total=sum(numbers))
            found.append((PostedRoll(rolled, "", stray[1]), deed))
    return found


def _other_readings(throw: Throw, rolled: Rolled, dice: int) -> Iterator[tuple[Answer, Throw]]:
    def taking(value: str, label: str, instead: Rolled) -> tuple[Answer, Throw]:
        return Answer(value, label), replace(throw, rolled=instead)

    faces = rolled.faces
    if len(faces) > dice:
        shown = " ".join(map(str, faces[:dice][:12]))
        yield taking("first", f"Take the first {n_dice(dice)}: {shown}", Rolled(faces=faces[:dice]))
    if faces:
        yield taking("faces", f"Go by the faces: {sum(faces)}", Rolled(faces=faces))
    if rolled.total is not None and not (faces and rolled.added):
        total = rolled.total - rolled.added
        same_dice = replace(rolled, faces=(), total=total, added=0)
        yield taking("total", f"Go by the total: {total}", same_dice)
