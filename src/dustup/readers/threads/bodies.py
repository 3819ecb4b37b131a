"""What a poster wrote, sorted into the story, the rolls, and remarks out of character."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from dustup.core.rollers import Rolled, rolls_in
from dustup.core.text import one_line
from dustup.readers.sheets.markup import plain

_PRIVATE = r"private(?: to [^:\n]{1,60})?|spoiler text|(?:for (?:the )?)?[gd]m(?:['’]s eyes)? only"
_LABELS = rf"ooc|o\.o\.c\.?|out of character|spoiler|{_PRIVATE}"
_HIDING = "ooc|spoiler|private"
_ASIDE = re.compile(
    "|".join(
        (
            rf"(?s:[\[<](?P<tag>{_HIDING})(?:[= ][^\]>\n]{{0,80}})?[\]>]"
            r".*?(?:[\[<]/(?P=tag)[\]>]|\Z))",
            r"\(\((?!\d)(?s:.*?)(?:\)\)|\n\n|\Z)|\|\|(?s:.*?)(?:\|\||\n\n|\Z)",
            rf"[(\[](?:{_LABELS})\b[^\n]*?(?:[)\]](?= [A-Z])|$)",
            # A label by itself covers the paragraph beneath it.
            rf"^[*_]{{0,3}}(?:{_LABELS}):?[*_]{{0,3}}(?: ?show| ?hide)?\n\n?(?:[^\n]+\n?)*",
            # So does a secret, whose end cannot be seen in copied text.
            rf"^(?:{_PRIVATE}):[^\n]*(?:\n[^\n]+)*",
            r"^\([a-z][^()\n]*\)$|^(?:lol|lmao|gg|brb|afk|ok|thanks|ty|(?:ha){2,9})[.!]*$",
            rf"[*_]{{0,3}}\b(?:{_LABELS})[*_]{{0,3}}(?::| [-–—])[^\n]*",
            r"^(?:ooc\b|//|-# |[!/.](?:r|roll|rr)\b|@discobot\b|\[roll\b)[^\n]*",
            r"^(?:target|action|attack(?:ing)?|defen(?:[cs]e|ding)|clich[eé]|using|edit)s?: [^\n]*",
        )
    ),
    re.I | re.M,
)
_LEFT_OVER = re.compile(
    r"^ic: ?| ?\(edited\)$|^[-_=]{3,}$|^```\w*$|^(?:code: select all|stats:)$", re.I
)
_SENTENCE_END = re.compile(r"[.!?…][\"”’'*_)]{0,3}(?: |$)|[。！？]")
_BY_A_ROLLER = re.compile(r"rolled\b.*\busing\b", re.I)
_FOR_THE_GM = re.compile(
    r"(?<![^.!?\n])[^.!?\n]{0,20}\b(?:roll (?:it |this )?for me|please roll)\b[^.!?\n]*[.!?]*"
    r"|^(?:\d{1,3}|(?:dice )?rolls?:?)$",
    re.I | re.M,
)
_NOTE = re.compile(
    r"(?:^|(?<=[.!?:] ))(?=\S)[(🎲]? ?(?P<label>[^\W\d](?:[^\W\d]|[ '’-]){0,60}?)?"
    r"(?: ?[(\[]\d\d?[)\]])?(?: ?[:=–-]? ?(?P<numbers>\d{1,3}(?:(?:, ?| )\d\d?){0,99})\.?)?\)?$",
    re.M,
)
_RATING = re.compile(r"[^\W\d] [(\[]?\d\d?(?:/\d\d?)?[)\]]?(?:$|[,;] | \| | (?=[A-Z]))")
_A_ROLL = re.compile(r"attack|defen[cs]e|total|result", re.I)
_TAGGED = re.compile(r"[\[<*_]")
_IN_A_LABEL = re.compile("vs|against|with|using|as|roll(?:s|ed|ing)?|of|the")
_A_SENTENCE = 3  # words after the first; fewer beside a roll only label it
_LONGEST_LABEL = 80
_EDGES = " ,;:-–—([*`"


@dataclass(frozen=True, slots=True)
class PostedRoll:
    rolled: Rolled
    label: str  # the words that came with it
    text: str
    sentence: str = ""  # in which it stands, whether that is a label or prose


@dataclass(frozen=True, slots=True)
class Body:
    story: str = ""
    asides: str = ""
    rolls: tuple[PostedRoll, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.story or self.asides or self.rolls)

    @property
    def results(self) -> tuple[PostedRoll, ...]:
        return tuple(roll for roll in self.rolls if roll.rolled.has_result)


def read_body(text: str, is_cliche: Callable[[str], bool], *, has_a_story: bool = True) -> Body:
    written = map(one_line, text.split("\n"))
    text = "\n".join(line for line in written if not _recites_a_sheet(line, is_cliche))
    asides = [match[0] for match in _ASIDE.finditer(text)] if has_a_story else [text]
    story, rolls = _without_rolls(_ASIDE.sub("", text) if has_a_story else "")
    for aside in asides:
        rolls += _without_rolls(aside)[1]

    def without_a_note(note: re.Match[str]) -> str:
        """Such as "Poet (4): 14", "(Poet)", or bare faces."""
        label, numbers = (
            note["label"] or "",
            tuple(map(int, re.findall(r"\d+", note["numbers"] or ""))),
        )
        is_label = _A_ROLL.fullmatch(label) or (not _is_a_sentence(label, 1) and is_cliche(label))
        if not (is_label if label else len(numbers) > 1):
            return note[0]
        if numbers:
            rolled = Rolled(faces=numbers) if len(numbers) > 1 else Rolled(total=sum(numbers))
            rolls.append(PostedRoll(rolled, label, note[0]))
        else:
            asides.append(label)
        return ""

    story = _NOTE.sub(without_a_note, story)
    if not any(roll.rolled.has_result for roll in rolls):
        _NOTE.sub(without_a_note, "\n".join(asides))
    asides += _FOR_THE_GM.findall(story)
    lines = (_LEFT_OVER.sub("", _untagged(line)) for line in _FOR_THE_GM.sub("", story).split("\n"))
    story = re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, lines))).strip()
    return Body(story, "\n".join(asides), tuple(rolls))


def _recites_a_sheet(line: str, is_cliche: Callable[[str], bool]) -> bool:
    """As signatures and taglines do, in "Poet (4), Cook (1/2)"."""
    ratings = list(_RATING.finditer(line)) if len(line) <= 3 * _LONGEST_LABEL else []
    ends = [0, *(rating.end() for rating in ratings)]
    names = [line[start:end] for start, end in pairwise(ends)]
    is_a_list = len(names) > 1 and ends[-1] == len(line) and not _SENTENCE_END.search(line)
    return is_a_list and all(map(is_cliche, names)) and not any(rolls_in(line))


def _untagged(line: str) -> str:
    """A line with an address is left as it is, as the link would be lost."""
    return plain(line) if _TAGGED.search(line) and "://" not in line else line


def _without_rolls(text: str) -> tuple[str, list[PostedRoll]]:
    """A roll goes with its label, which is the rest of its sentence or bracket, unless that is
    prose. One in the middle of a sentence stays, or the sentence would not read."""
    found = list(rolls_in(text))
    spans = [(0, 0), *(rolled.span for rolled in found), (len(text), len(text))]
    between = [text[end:start] for (_, end), (start, _) in pairwise(spans)]
    kept, rolls, before = [], [], between[0]
    for rolled, after in zip(found, between[1:], strict=True):
        itself = text[slice(*rolled.span)]
        start, end = _its_line(before, after)
        if not _BY_A_ROLLER.match(itself):
            start, end = _its_bracket(before, after) or _its_sentence(before, after)
        story, lead, trail, before = before[:start], before[start:], after[:end], after[end:]
        sentence = f"{lead[-_LONGEST_LABEL:]}{itself}{trail[:_LONGEST_LABEL]}"
        is_labelled = _BY_A_ROLLER.match(itself) or lead.lstrip().startswith(("(", "["))
        if not is_labelled and _is_a_sentence(trail) and "://" not in trail:
            story += f"{lead}{itself}{trail}" if lead.strip() else trail.lstrip(_EDGES)
            lead = trail = ""
        elif not is_labelled and _is_a_sentence(lead):
            story, lead = f"{story}{lead.rstrip(_EDGES)} ", ""
        kept.append(story)
        words = (word for word in re.findall(r"\w+", itself) if word.isalpha())
        label = " ".join([lead, *words, trail])
        rolls.append(PostedRoll(rolled, label, one_line(f"{lead}{itself}{trail}"), sentence))
    return "".join([*kept, before]), rolls


def _its_line(before: str, after: str) -> tuple[int, int]:
    """Where it starts in the text before a roll, and ends in the text after."""
    return before.rfind("\n") + 1, len(after.partition("\n")[0])


def _its_bracket(before: str, after: str) -> tuple[int, int] | None:
    opened = re.search(r" ?[(\[][^()\[\]\n]*\Z", before[-_LONGEST_LABEL:])
    closed = re.match(rf"[^()\[\]\n]{{0,{_LONGEST_LABEL}}}[)\]]", after)
    return (len(before) - len(opened[0]), closed.end()) if opened and closed else None


def _its_sentence(before: str, after: str) -> tuple[int, int]:
    """With the rest of the line too, if that is only a few words."""
    start, end = _its_line(before, after)
    start = max((found.end() for found in _SENTENCE_END.finditer(before, start)), default=start)
    ended = _SENTENCE_END.search(after, 0, end)
    return start, ended.end() if ended and _is_a_sentence(after[ended.end() : end]) else end


def _is_a_sentence(text: str, least: int = _A_SENTENCE) -> bool:
    """Names and clichés have capitals, and a label has few other words."""
    found = re.findall(r"[^\W\d_]+", text)
    others = sum(word.islower() and not _IN_A_LABEL.fullmatch(word) for word in found[1:])
    return others >= (1 if found[:1] == ["I"] else least)
