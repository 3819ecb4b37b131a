"""The lab's findings, as tables."""

from itertools import groupby

from rich.table import Table

from dustup.cli.terminal import out, say, text
from dustup.core.text import listed
from dustup.lab.summary import Comparison, Summary, Variant


def print_findings(found: Comparison) -> None:
    summary = found.baseline
    if not summary.games:
        return
    sides = zip(summary.scenario.sides, summary.players, strict=True)
    _print_verdict(summary.scenario.name, summary)
    say(
        f"{summary.games:,} {'battle' if summary.games == 1 else 'battles'} between "
        f"{listed(f'{side} ({level})' for side, level in sides)}, "
        f"from seed {summary.seed}, in {summary.seconds:.1f} s."
    )
    say("Counts are means for one battle.", "dim")
    _print_table(summary, None)
    for variant in found.variants:
        say()
        _print_verdict(f"With {variant.label}, on the same seeds", variant.summary)
        _print_table(summary, variant)


def _print_verdict(title: str, summary: Summary) -> None:
    say(f"{title}. {summary.fairness['answer']}", "bold")
    say(summary.fairness["because"])


def _print_table(summary: Summary, variant: Variant | None) -> None:
    table = Table("", box=None, pad_edge=False, header_style="dim")
    headings = ("baseline", "variant", "difference") if variant else ("",)
    for heading in (*headings, "95% interval"):
        table.add_column(heading, justify="right", no_wrap=True)
    for group, figures in groupby(summary.figures, key=lambda figure: figure.group):
        table.add_row(text(group, "bold"))
        for figure in figures:
            cells: tuple[str, ...] = figure.written(summary.figures[figure])
            if variant:
                changed, _ = figure.written(variant.summary.figures[figure])
                cells = cells[0], changed, *figure.written(variant.differences[figure], signed=True)
            table.add_row(text(f"  {figure.label}"), *map(text, cells))
    out.print(table)
