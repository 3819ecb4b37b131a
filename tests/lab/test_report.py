import csv
import io
from html.parser import HTMLParser
from threading import Event

from dustup.lab.changes import changed
from dustup.lab.report import report
from dustup.lab.simulation import compare, simulate
from dustup.lab.spreadsheet import BattleRows
from tests.builders import battle, ours, piece, theirs

MARKUP, FORMULA = '"><script>alert(1)</script>', "=cmd|'/c calc'!A1"
HOSTILE = battle(
    ours(MARKUP, 5, 5, side=FORMULA, ce=6),
    theirs("<img src=x>", 15, 5, ce=1),
    piece("woods", 20, 10, 25, 15, name=MARKUP),
    {"name": MARKUP, "at": (10, 10)},
    activation="alternate",
).state.scenario


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_the_page_needs_nothing_else_and_users_text_stays_text():
    found = compare(HOSTILE, {"<i>": changed(HOSTILE, "shock=no")}, 5, seed=1)
    page = Page(report(found))
    assert not {tag for tag, _ in page.tags} & {"script", "img", "link", "i"}
    links = [value["href"] for tag, value in page.tags if "href" in value and tag != "a"]
    assert all(link.startswith("#") for link in links)
    assert MARKUP in page.text
    assert "With <i>" in page.text


def test_the_page_has_every_figure_and_a_disc_wherever_units_fell():
    summary = simulate(HOSTILE, 5, seed=1)
    page = Page(report(summary))
    discs = [value for _, value in page.tags if "fallen" in value.get("class", "")]
    assert len(discs) == len(summary.squares) > 0
    for figure, estimate in summary.figures.items():
        assert figure.label in page.text
        assert figure.written(estimate)[1] in page.text


def test_a_run_stopped_before_its_first_battle_still_has_a_page():
    cancel = Event()
    cancel.set()
    assert "0 battles, stopped early" in report(simulate(HOSTILE, 5, cancel=cancel))


def test_the_spreadsheet_has_a_row_for_each_battle_and_no_formulas():
    file, variants = io.StringIO(newline=""), {"+1": changed(HOSTILE, "Them.ce=2")}
    found = compare(HOSTILE, variants, 4, seed=1, watch=BattleRows(file, HOSTILE, variants).add)
    head, *rows = csv.reader(io.StringIO(file.getvalue()))
    assert [row[:2] for row in rows] == [[n, v] for n in "1234" for v in ("baseline", "'+1")]
    assert sum(row[2] == f"'{FORMULA}" for row in rows[::2]) == found.baseline.wins[FORMULA] > 0
    assert not any(cell.startswith(tuple("=+-@")) for row in (head, *rows) for cell in row)
