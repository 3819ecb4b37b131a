"""Characters as people post them: which lines belong to whom."""

import re
from dataclasses import replace
from itertools import groupby

from dustup.core.text import excerpt, n_dice
from dustup.fight.characters import Cliche, Stock
from dustup.readers.sheet_cast import Cast, Draft
from dustup.readers.sheet_line import Listing, labelled, listing_in
from dustup.readers.sheet_markup import PostLine, plain_lines
from dustup.readers.sheet_naming import choose_name, name_on
from dustup.readers.sheet_ratings import BRACKETED, NEAR_MISS, cliche_from, stock_in
from dustup.readers.sheet_table import Row, is_table, read_table
from dustup.readers.sheet_words import is_capitalised, is_sentence, is_title, role_of
from dustup.readers.sheet_wrapping import unwrapped

# In quotes after a label, a name is taken letter for letter.
_LITERAL = re.compile(r'(name|squad|clich[eé]): "((?:[^"]|"")++)" ?([(\[][\dd/]++[)\]])?', re.I)
_MOST_USUAL = 6  # a character seldom has more dice in a cliché, and a squad often does
_LEAST_AGE = 13


def read_post(text: str, cast: Cast) -> None:
    post = _Post(cast)
    for in_table, group in groupby(plain_lines(text), key=lambda line: "|" in line.text):
        lines = list(group)
        rows = [_row(line) for line in lines] if in_table else []
        if is_table(rows):
            read_table(rows, cast)
            post.close()
            continue
        lines = list(unwrapped(lines))
        for line, below in zip(lines, [*lines[1:], None], strict=True):
            post.read(line, below)
    post.close()


def _row(line: PostLine) -> Row:
    return Row(line.number, [cell.strip() for cell in line.text.removeprefix("|").split("|")])


class _Post:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.draft: Draft | None = None  # whose sheet this part of the post is
        self.listed: tuple[PostLine, Listing] | None = None  # its last line of clichés
        self.names: list[PostLine] = []  # lines since then that could name somebody
        self.early = Draft("", 0)  # stocks and hooks between those lines and their clichés
        self.section = ""  # the role of a label that stood alone, for the lines below it
        self.section_is_empty = False

    def close(self) -> None:
        for line in self.names:
            if line.bullet and self.listed and self.listed[0].bullet and not line.indented:
                self.cast.pass_over(line.number, line.text, "it has no dice")
        if self.draft and not self.draft.stocks:
            self.draft.stocks = self.early.stocks
        self.draft, self.listed, self.names, self.section = None, None, [], ""
        self.early = Draft("", 0)

    def read(self, line: PostLine, below: PostLine | None) -> None:
        if literal := _LITERAL.fullmatch(line.raw):
            self._literal(line, role_of(literal[1]), literal[2].replace('""', '"'), literal[3])
            return
        text = line.text.strip("| ")
        role, rest = labelled(text)
        if (line.gap and not self.section_is_empty) or line.heading:
            self.section = ""
        self.section_is_empty = bool(role) and not rest
        if role:
            self.section = role if not rest else ""
            self._labelled(line, role, rest)
        elif self.section in ("name", "squad"):
            self._labelled(line, self.section, text)
            self.section = ""
        else:
            self._unlabelled(line, listing_in(text), below)
            if is_sentence(text) and self.section != "cliche":
                self.section = ""

    def _literal(self, line: PostLine, role: str, name: str, dice: str | None) -> None:
        rating = BRACKETED.fullmatch(dice or "")
        if role != "cliche":
            self._open(name, line, squad=role == "squad")
        if rating:
            self._cliches(line, Listing(cliches=[cliche_from(name, rating)]), labelled=True)
        elif role == "cliche":
            self.cast.pass_over(line.number, name, "it has no dice")

    def _labelled(self, line: PostLine, role: str, rest: str) -> None:
        if role in ("name", "squad"):
            if rest:
                self._named(line, rest, squad=role == "squad")
        elif role == "cliche":
            if (listing := listing_in(rest, owned=False)).cliches:
                self._cliches(line, listing, labelled=True)
            elif rest.lower() in ("dice", "rating"):  # the head of a table
                self.section = role
            elif rest:
                self.cast.pass_over(line.number, rest, "write its dice as in Poet (3)")
        elif role in ("lucky", "questing"):
            if stock := stock_in(rest):
                self._owner_of_extras().stocks[role] = stock
            elif rest.strip(" :"):
                self.cast.warn(line.number, f"No number of dice was found in {excerpt(line.text)}.")
        else:
            if role not in ("fact", "prose"):
                self._owner_of_extras().extras.update(role.split())
            if role != "fact":
                self._check_prose(line, "it comes after a label for other things")

    def _owner_of_extras(self) -> Draft:
        is_new = any(line.gap or line.heading for line in self.names)
        return self.draft if self.draft and not is_new else self.early

    def _named(self, line: PostLine, rest: str, *, squad: bool) -> None:
        listing = listing_in(rest)
        if listing.owner or (squad and listing.cliches and not listing.bare):
            self._open(listing.owner or listing.cliches[0].name, line, squad=squad)
            self._take(line, listing)
        else:
            self._open(rest, line, squad=squad)
            self._check_prose(line, "it was read as the character's name")

    def _unlabelled(self, line: PostLine, listing: Listing, below: PostLine | None) -> None:
        if not listing.cliches or self._is_numbered_name(line, listing, below):
            self._no_cliches(line, listing)
        elif listing.bare and (why := self._against_bare(listing)):
            self.cast.pass_over(line.number, line.text, why)
        elif listing.owner and not (line.bullet and self._is_awaited(listing)):
            self._open(listing.owner, line)
            self._take(line, listing)
        elif self.section not in ("", "cliche") and self.listed:
            self.cast.pass_over(line.number, line.text, "it comes under a label for other things")
        else:
            if listing.owner:  # a colon in a bulleted cliché
                first = listing.cliches[0]
                listing.cliches[0] = replace(first, name=f"{listing.owner}: {first.name}")
                listing.owner = ""
            self._cliches(line, listing, labelled=self.section == "cliche")

    def _is_awaited(self, listing: Listing) -> bool:
        """Whether a bulleted line goes on with a character's list of clichés."""
        in_list = self.listed and self.listed[0].bullet and not self.listed[1].owner
        return bool(in_list) and len(listing.cliches) == 1

    def _is_numbered_name(self, line: PostLine, listing: Listing, below: PostLine | None) -> bool:
        """`Rat 2`, or `Ansel (34)`, over a list of clichés."""
        if listing.owner or len(listing.cliches) > 1 or line.bullet or below is None:
            return False
        if self._has_name() or (self.draft and not self.draft.cliches):
            return False
        role, rest = labelled(below.text)
        under = listing_in(rest)
        is_list = role == "cliche" or (below.bullet and not under.owner and bool(under.cliches))
        only = listing.cliches[0]
        if not listing.bare:
            is_list = is_list or (len(under.cliches) > 1 and not under.owner and not below.gap)
            return is_list and only.dice >= _LEAST_AGE
        is_apart = not self.draft or line.gap or self.draft.name.startswith(only.name)
        is_list = is_list or (bool(under.cliches) and not under.bare and not under.owner)
        return bool(is_apart) and (is_list or role in ("prose", "fact")) and ":" not in line.text

    def _has_name(self) -> bool:
        return any(not is_title(line.text) for line in self.names)

    def _against_bare(self, listing: Listing) -> str:
        first = listing.cliches[0]
        if role_of(first.name.rpartition(" ")[2]) == "fact" or is_title(first.name):
            return "it reads as a title or a fact"
        if any(cliche.dice >= _LEAST_AGE for cliche in listing.cliches):
            return "put so many dice in brackets, or they read as an age"
        return ""

    def _no_cliches(self, line: PostLine, listing: Listing) -> None:
        for doubt in listing.doubts:
            self.cast.warn(line.number, doubt)
        if listing.prose:
            self._check_prose(line, "it reads as a sentence")
        elif listing.cliches and not listing.bare:
            name = listing.cliches[0].name
            self.cast.warn(line.number, f"{excerpt(line.text)} was read as a name and an age.")
            self.names.append(replace(line, text=name))
        elif NEAR_MISS.search(line.text) and not listing.doubts:
            self.cast.pass_over(line.number, line.text, "write its dice as in Poet (3)")
        elif self.section == "cliche" and line.bullet and not line.indented:
            self.cast.pass_over(line.number, line.text, "it has no dice")
        elif self.section in ("", "cliche") and name_on(line):
            self.section = ""
            self.names = [*self.names[-20:], line]

    def _check_prose(self, line: PostLine, why: str) -> None:
        if any(len(rating["dice"]) != 4 for rating in BRACKETED.finditer(line.text)):
            self.cast.pass_over(line.number, line.text, why)

    def _cliches(self, line: PostLine, listing: Listing, *, labelled: bool) -> None:
        """A line of clichés with no name on it: find whose they are."""
        first = listing.cliches[0]
        lone = len(listing.cliches) == 1 and not labelled
        if self.draft and not self.draft.cliches:
            pass
        elif names := self._names_for(line, lone):
            self._open_named_above(names, line, first, lone)
        elif self._goes_on(line, listing, labelled):
            if lone and first.dice > _MOST_USUAL and self.draft:
                self._doubt(line, f"a cliché of {self.draft.name}", "Squad:")
        elif lone:
            self._open_squad(line, listing)
        else:
            self._open(first.name, line)
            self.cast.warn(
                line.number,
                f"No name is above these clichés, so the character is {excerpt(first.name)}.",
            )
        self._take(line, listing)

    def _names_for(self, line: PostLine, lone: bool) -> list[PostLine]:
        """The lines above that could start a new character, and are not remarks on a cliché."""
        names = [name for name in self.names if not (lone and _is_only_title(name))]
        if not (self.draft and self.listed) or self.draft.squad:
            return names
        starts = []
        for name in names:
            is_plain = not is_capitalised(name.text) and is_capitalised(self.draft.name)
            if (
                name.heading
                or not (name.bullet or name.indented or is_plain or ": " in name.text)
                or name.gap > self.listed[0].gap
                or (name.bullet and line.indented)
            ):
                starts.append(name)
            elif not name.indented and not starts and name is names[-1] and not name.bullet:
                self._doubt(name, "a remark", "Name:")
        return starts

    def _open_named_above(
        self, names: list[PostLine], line: PostLine, first: Cliche, lone: bool
    ) -> None:
        chosen = choose_name(names, line, self.cast)
        early, self.early = self.early, Draft("", 0)
        self.names = [name for name in self.names if name.number < chosen.number]
        draft = self._open(name_on(chosen), chosen)
        draft.stocks, draft.extras = early.stocks, early.extras
        if lone and line.gap and first.dice > _MOST_USUAL:
            self._doubt(line, f"a cliché of {draft.name}", "Squad:")

    def _goes_on(self, line: PostLine, listing: Listing, labelled: bool) -> bool:
        if not (self.draft and self.listed) or self.draft.squad:
            return False
        above, earlier = self.listed
        if any(is_title(name.text) for name in self.names):
            return False
        if listing.bare != earlier.bare and not line.gap:
            self._doubt(line, f"a cliché of {self.draft.name}", "Name:")
            return True
        if labelled or earlier.unfinished or (line.bullet and above.bullet and not earlier.owner):
            return True
        if earlier.owner:
            return not line.gap and len(listing.cliches) > 1
        return not line.gap or (line.gap <= above.gap and len(earlier.cliches) == 1)

    def _open_squad(self, line: PostLine, listing: Listing) -> None:
        only, before = listing.cliches[0], self.draft
        could_go_on = before and not before.squad and not line.gap and only.dice <= _MOST_USUAL
        if could_go_on or (listing.bare and not line.text.partition(":")[1]):
            self.cast.warn(
                line.number,
                f"{excerpt(line.text)} was read as a grunt squad of {n_dice(only.dice)}. "
                'If it is one, "Squad:" before it says so.',
            )
        self._open(only.name, line, squad=True)

    def _doubt(self, line: PostLine, reading: str, label: str) -> None:
        self.cast.warn(
            line.number,
            f'{excerpt(line.text)} was read as {reading}. If it starts another, put "{label}" '
            "before it.",
        )

    def _open(self, name: str, line: PostLine, *, squad: bool = False) -> Draft:
        self.close()
        self.draft = self.cast.enter(name, line.number, squad=squad)
        return self.draft

    def _take(self, line: PostLine, listing: Listing) -> None:
        draft = self.draft
        assert draft is not None
        for name in self.names:
            if name.bullet and not name.indented:
                self.cast.pass_over(name.number, name.text, "it has no dice")
        for doubt in listing.doubts:
            self.cast.warn(line.number, doubt)
        for cliche in listing.cliches:
            if (role := role_of(cliche.name)) in ("lucky", "questing") and '"' not in line.raw:
                draft.stocks[role] = Stock(cliche.dice, cliche.full)
            else:
                self.cast.give(draft, cliche, line.number)
        role, rest = labelled(listing.unfinished)
        if role in ("lucky", "questing") and (stock := stock_in(rest)):
            draft.stocks[role] = stock
        elif listing.unfinished.strip(","):
            self.cast.pass_over(line.number, listing.unfinished, "it has no dice in brackets")
        self.listed, self.names = (line, listing), []


def _is_only_title(line: PostLine) -> bool:
    return is_title(line.text)
