"""The manual's examples are run, a page at a time, and its links are followed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from dustup.readers.orders.verbs import VERBS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page):
    """Each fenced block's language, the file that it is to be saved as, and its text."""
    return re.findall(r"(?ms)^```(\w+) ?(\S*)\n(.*?)^```", page.read_text("utf-8"))


def has_examples(page):
    return any(language in ("console", "pycon") for language, *_ in blocks(page))


@pytest.mark.parametrize("page", [*filter(has_examples, PAGES)], ids=lambda page: page.name)
def test_the_examples_do_what_they_show(page, cli):
    names = {}
    for language, file, text in blocks(page):
        if file:
            Path(file).write_text(text, "utf-8")
        elif language == "console":
            for example in re.split(r"(?m)^\$ dustup ", text)[1:]:
                command, _, shown = example.partition("\n")
                out = cli(*shlex.split(command)).out
                assert doctest.OutputChecker().check_output(shown or "...", out, LOOSELY), out
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = r'(?:\]\(|src=")([^:)#"]+)(?:#([^)]*))?[)"]'
    for target, anchor in re.findall(links, page.read_text("utf-8")):
        assert (page.parent / target).exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", (page.parent / target).read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("game", VERBS)
def test_every_order_is_in_the_manual(game):
    text = (ROOT / "docs" / f"{game}s.md").read_text("utf-8")
    assert [verb for verb in VERBS[game] if not re.search(rf"`{verb}\b", text)] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [p.name for p in PAGES[1:] if f"({p.relative_to(ROOT).as_posix()})" not in readme] == []
