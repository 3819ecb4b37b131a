"""The words by which players say what they do. Each is looked for outside questions and denials."""

import re
from collections.abc import Callable, Iterator

from dustup.core.names import fold

_LOSS = r"(?:the|this|that|our) (?:hit|loss|damage|blow|die|dice|wound)\b"
_ENDS = r"(?= ?(?:$|[.,;!)]|this (?:round|turn|time)|for (?:now|this)|(?:my|his|her|their) turn))"

_BLOWS = (
    r"(?:strik|stab|shoot|charg|punch|kick|slash|smit|blast|tackl|lung|swing|hit|skewer|bash|smash"
    r"|whack|thrust|slic|hack|clobber|swip|fir|ram|wrestl|grappl|thump|wallop)(?:e|e?s|[bmt]?(?:ed|ing))?"
    r"|struck|swung|shot"
)

ATTACK = re.compile(
    r"\b(?:attack(?:s|ing|ed)?|target(?:s|ing)?|vs|roll (?:it |this )?for me|please roll"
    rf"|(?<!the )(?:{_BLOWS})(?= at\b| (?!the (?:ground|floor|deck|road|door|wall)))"
    r"|(?:throw|hurl|fling|lob|cast|aim|leap)s?(?= [^,]{0,40}\bat\b)|go(?:es)? for|went for)\b"
)
DEFEND = re.compile(r"\b(?:defen(?:ds?|ding|[cs]e)|parr(?:y|ies)|dodges?|blocks?)\b")
DEFENCE_ROLL = re.compile(r"\bdef(?:en(?:ds?|ding|[cs]e))?\b")
ATTACK_ROLL = re.compile(r"\b(?:attack(?:s|ing)?|atk)\b")
PASS = re.compile(
    rf"(?<!the )(?<!\ba )(?<!to )\bpass(?:es|ing)?{_ENDS}|\bdo(?:es)? nothing{_ENDS}"
    r"|\b(?:skips?|holds?) (?:my|his|her|their|this) (?:turn|go|action|round)\b"
    r"|\bsits? (?:this (?:one|round|turn) out|out this)\b"
)
VOLUNTEER = re.compile(r"\bvolunteer(?:s|ing)?\b")
TAKE = re.compile(rf"\b(?:takes?|taking|soaks?) (?:{_LOSS}|one for the team|it{_ENDS})")
ASSIGN = re.compile(rf"\bassign(?:s|ing|ed)?\b|\bgives? {_LOSS} to\b|{_LOSS} goes to\b")
CHECK = re.compile(r"\b(?:tn|dc|target number|difficulty|check|initiative|perception)\b")
HELP = re.compile(r"\b(?:heal|bandag|tend|reviv|patch|help|aid|shield|protect)(?:e|e?s|ed|ing)?\b")
LEAVE = re.compile(r"\b(?:flees?|fled|surrenders?|retreats?|runs? (?:away|for it)|escapes?)\b")
TEAM_UP = re.compile(r"\b(?:team(?:s|ing)? up|forms? a team|joins? forces)\b")
NOT_THIS_ROLL = re.compile(
    r"\b(?:(?:you|they|he|it) (?:rolled|got)|(?:last|previous) (?:round|turn|time|post)|earlier"
    r"|if I|would have)\b",
    re.I,
)
ONESELF = re.compile(r"\b(?:myself|himself|herself|themsel(?:f|ves)|to me)\b", re.I)
PUMP = re.compile(r"\bpump(?:s|ing|ed)?\b(?:[^\d.]{0,30}?(\d{1,2}|one|two|three)\b(?![d)]))?")
PUMP_BY = re.compile(r"\bpump(?:s|ing|ed)?\b[^\d.]{0,30}?\d\d?(?= ?(?:$|[.,;!)]|dic?e\b))")
LUCKY = re.compile(r"(?:\b(\d{1,2}|one|two|three) )?\blucky shots?\b")
SPENDS_LUCK = re.compile(r"\b(?:us|spen[dt]|burn)(?:e[ds]?|s|ing)? (?:\w+ ){0,3}lucky shots?\b")

_CLAUSE = re.compile(r"[^.!?;\n]+[.!?;]*")
_DENIAL = re.compile(
    r"\b(?:not|no|never|nobody|cannot|instead of|cant|wont|dont|rather than|without)\b|n't\b"
)
_TURNED_FROM = re.compile(
    r"(?:\b(?:not|never|instead of|rather than|past|away from|(?:ignor|leav)(?:es?|ing)"
    r"|avoid(?:s|ing)?)|n['’]t)\b.*?(?=,| and | but |$)",
    re.I | re.M,
)
_CONDITION = re.compile(r"\b(?:if|unless|might|maybe|should|could|would|someone|anyone)\b")
_SPEECH = re.compile(r'"[^"\n]*"|“[^“”\n]*”')
_TARGET = re.compile(r"\b(?:attack(?:s|ing)?|target(?:s|ing)?|vs\.?|against|at|on)\b", re.I)
_NUMBERS = {"one": 1, "two": 2, "three": 3}


def clauses_with(cue: re.Pattern[str], text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Those that state it outright. What a character shouts is not what its player does."""
    for clause in _CLAUSE.findall(_SPEECH.sub(" ", text)):
        folded = fold(clause)
        found = cue.search(folded)
        if not found or "?" in clause or _CONDITION.search(folded):
            continue
        if not _DENIAL.search(folded[: found.start()].rpartition(",")[2]):
            yield clause, found


def says(cue: re.Pattern[str], text: str) -> bool:
    return any(clauses_with(cue, text))


def has_any(text: str) -> bool:
    """Whether it is more than table talk."""
    return any(says(cue, text) for cue in (ATTACK, DEFEND, PASS, VOLUNTEER, TAKE, ASSIGN))


def amount(cue: re.Pattern[str], text: str) -> int | None:
    """Of a boost. It is 0 where one is spoken of with no number."""
    for _, found in clauses_with(cue, text):
        return _NUMBERS.get(found[1]) or int(found[1] or 0)
    return None


def meant(text: str, is_for_another: Callable[[str], bool]) -> list[str]:
    """Its clauses, without questions, what is said to another, or what is turned away from."""
    text = _SPEECH.sub(lambda speech: "." if is_for_another(speech[0]) else speech[0], text)
    return [_TURNED_FROM.sub(" ", clause) for clause in _CLAUSE.findall(text) if "?" not in clause]


def aimed_at(remarks: str) -> str:
    """The words that follow "target" or the like."""
    clauses = _CLAUSE.findall(re.sub(r"(?i)\bvs\.", "vs", remarks))
    stated = (c for c in clauses if "?" not in c and not _DENIAL.search(fold(c)))
    return "\n".join(c[found.end() :] for c in stated if (found := _TARGET.search(c)))
