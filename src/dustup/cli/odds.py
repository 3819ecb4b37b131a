"""`dustup odds`: the calculator. NumPy is imported only once a question is asked."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option, Typer

from dustup.cli.options import AsJson, Rules, chosen
from dustup.cli.terminal import print_json

if TYPE_CHECKING:
    from dustup.odds.results import OddsResult

Answer = TypeVar("Answer", bound="OddsResult")

app = Typer(
    help="Work out the odds of a fight or a roll.", no_args_is_help=True, rich_markup_mode=None
)

_SIDE = "Dice, as 4 or 3d10. A team is 4+3+2, and allies who fight apart are 4+3,2."

Rollers = Annotated[str, Argument(help="Dice, as 4 or 3d10, or a team, as 4+3+2.")]
NoVolunteers = Annotated[bool, Option("--no-volunteers", help="Teams take only plain losses.")]
TargetCe = Annotated[int, Option(metavar="N", help="The target's CE.")]
Armor = Annotated[int, Option(metavar="N", help="Its armor dice, if it is a vehicle.")]
TargetArmor = Annotated[int, Option(metavar="N", help="The target's, likewise.")]


class Which(StrEnum):
    first = "first"
    second = "second"


class Kind(StrEnum):
    fight = "fight"
    contest = "contest"
    target = "target"
    melee = "melee"


def _answer(ask: Callable[[], Answer], show: Callable[[Answer], None], as_json: bool) -> None:
    began = perf_counter()
    answer = ask()
    seconds = perf_counter() - began
    if as_json:
        print_json(answer.as_json() | {"seconds": seconds})
    else:
        show(answer)


@app.command()
def fight(
    first: Annotated[str, Argument(help=_SIDE)],
    second: Annotated[str, Argument(help="The same, for the other side.")],
    others: Annotated[list[str] | None, Argument(help="Any further sides.")] = None,
    inappropriate: Annotated[
        Which | None, Option(help="This side's clichés are inappropriate. For one member: 4+3i.")
    ] = None,
    no_volunteers: NoVolunteers = False,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Who wins a whole fight, how long it takes, and what it costs."""
    from dustup.cli.odds_tables import show_fight
    from dustup.odds.questions import fight_odds

    _answer(
        lambda: fight_odds(
            first,
            second,
            *others or (),
            inappropriate=inappropriate.value if inappropriate else None,
            volunteers=not no_volunteers,
            rules=chosen(rule),
        ),
        partial(show_fight, [first, second, *(others or ())]),
        as_json,
    )


@app.command()
def contest(first: Rollers, second: Rollers, rule: Rules = None, as_json: AsJson = False) -> None:
    """Who wins a single action."""
    from dustup.cli.odds_tables import show_contest
    from dustup.odds.questions import contest_odds

    show = partial(show_contest, first, second)
    _answer(lambda: contest_odds(first, second, rules=chosen(rule)), show, as_json)


@app.command()
def target(
    dice: Annotated[str, Argument(help="Dice, as 4 or 3d10.")],
    number: Annotated[int, Argument(help="The target number.")],
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Whether one roll meets a target number."""
    from dustup.cli.odds_tables import show_target
    from dustup.odds.questions import target_odds

    show = partial(show_target, number)
    _answer(lambda: target_odds(dice, number, rules=chosen(rule)), show, as_json)


@app.command()
def advance(
    dice: Annotated[str, Argument(help="The cliché's full rating, as 4 or 3d10.")],
    as_json: AsJson = False,
) -> None:
    """Whether a cliché gains a die after an adventure."""
    from dustup.cli.odds_tables import show_advance
    from dustup.odds.fight.notation import read_rating
    from dustup.odds.fight.single_actions import advancement

    _answer(lambda: advancement(read_rating(dice)), show_advance, as_json)


@app.command()
def melee(
    ce: Annotated[int, Argument(help="One unit's CE.")],
    target_ce: Annotated[int, Argument(help="The other's.")],
    armor: Armor = 0,
    target_armor: TargetArmor = 0,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Which of two units wins a melee, and with how much CE."""
    from dustup.cli.odds_tables import show_melee
    from dustup.odds.questions import melee_odds

    plate = {"armor": armor, "target_armor": target_armor}
    _answer(lambda: melee_odds(ce, target_ce, **plate, rules=chosen(rule)), show_melee, as_json)


@app.command()
def shot(
    ce: Annotated[int, Option(metavar="N", help="The shooter's CE.")] = 3,
    weapon: Annotated[str, Option(metavar="NAME", help="Its weapon, as hmg, or its dice.")] = "0",
    target_ce: TargetCe = 3,
    cover: Annotated[str, Option(metavar="NAME", help="The cover, as woods, or its dice.")] = "0",
    armor: Annotated[int, Option(metavar="N", help="The target's armor dice.")] = 0,
    morale: Annotated[int, Option(metavar="N", help="The target's Morale.")] = 3,
    vehicle: Annotated[bool, Option("--vehicle", help="The target is a vehicle.")] = False,
    indirect: Annotated[bool, Option("--indirect", help="Only a friend sees the target.")] = False,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """What one shot does, and how many it takes to put the target out."""
    from dustup.cli.odds_tables import show_shot
    from dustup.odds.questions import shot_odds

    ratings = {"ce": ce, "target_ce": target_ce, "morale": morale, "armor": armor}
    _answer(
        lambda: shot_odds(
            **ratings,
            weapon=_dice_or_name(weapon),
            cover=_dice_or_name(cover),
            vehicle=vehicle,
            indirect=indirect,
            rules=chosen(rule),
        ),
        show_shot,
        as_json,
    )


@app.command()
def charge(
    ce: Annotated[int, Option(metavar="N", help="The charger's CE.")] = 3,
    morale: Annotated[int, Option(metavar="N", help="The charger's Morale.")] = 3,
    target_ce: TargetCe = 3,
    target_morale: Annotated[int, Option(metavar="N", help="The target's Morale.")] = 3,
    caught: Annotated[
        bool, Option("--caught", help="A target that falls back is still reached.")
    ] = False,
    armor: Armor = 0,
    target_armor: TargetArmor = 0,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """How a charge ends, from the first Morale roll to the melee's last."""
    from dustup.cli.odds_tables import show_charge
    from dustup.odds.questions import charge_odds

    ratings = {"ce": ce, "morale": morale, "target_ce": target_ce, "target_morale": target_morale}
    ratings |= {"armor": armor, "target_armor": target_armor}
    _answer(lambda: charge_odds(**ratings, caught=caught, rules=chosen(rule)), show_charge, as_json)


@app.command()
def rally(
    leader: Annotated[int, Option(metavar="N", help="The unit's Leader dice.")] = 3,
    morale: Annotated[int, Option(metavar="N", help="Its Morale now.")] = 2,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Whether a unit rallies."""
    from dustup.cli.odds_tables import show_rally
    from dustup.odds.questions import rally_odds

    _answer(
        lambda: rally_odds(leader=leader, morale=morale, rules=chosen(rule)), show_rally, as_json
    )


@app.command()
def table(
    kind: Annotated[Kind, Argument(help="What the table is of.")],
    up_to: Annotated[int, Option(metavar="N", help="The most dice.")] = 10,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """A table of chances, for every number of dice."""
    from dustup.cli.odds_tables import show_table
    from dustup.odds.questions import odds_table

    _answer(lambda: odds_table(kind.value, up_to=up_to, rules=chosen(rule)), show_table, as_json)


@app.command()
def foe(
    party: Annotated[str, Argument(help=_SIDE)],
    win: Annotated[
        str, Option(metavar="CHANCE", help="The party's wanted chance, as 0.7 or 70%.")
    ] = "50%",
    no_volunteers: NoVolunteers = False,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """The grunt squad that gives a party the chance that you want."""
    from dustup.cli.odds_tables import show_foe
    from dustup.odds.percent import read_chance
    from dustup.odds.questions import fair_foe

    _answer(
        lambda: fair_foe(
            party, win=read_chance(win), volunteers=not no_volunteers, rules=chosen(rule)
        ),
        partial(show_foe, party),
        as_json,
    )


def _dice_or_name(typed: str) -> int | str:
    try:
        return int(typed)
    except ValueError:
        return typed
