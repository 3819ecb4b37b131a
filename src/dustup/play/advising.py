"""`advise` and `auto`, in either game."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dustup.advice.battle import targets
from dustup.advice.fight.advising import advise
from dustup.advice.fight.auto import best_orders
from dustup.advice.fight.choices import Option
from dustup.battle.exits import open_to
from dustup.battle.legal import why_unable
from dustup.battle.players import suits_the_computer
from dustup.battle.pools import shot_pools
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.errors import IllegalOrderError
from dustup.core.rulebook import Kind
from dustup.core.text import counted
from dustup.fight.state import Adventure
from dustup.narration.prose import Paragraph, Sentence, detail, name, pool, sentence
from dustup.odds.percent import percent
from dustup.opponent.commander import choose
from dustup.play.computer import level_for, play_activation
from dustup.readers.orders.reading import write_order
from dustup.readers.orders.requests import Advise, Auto
from dustup.seats.battle.masks import known_to
from dustup.seats.seen_game import SeenGame
from dustup.storage.saved_game import SavedGame
from dustup.storage.steps import Step

_MOST_UNITS = 12


class Adviser(NamedTuple):
    advise: Callable[[SeenGame, Advise], list[Paragraph]]
    play: Callable[[SavedGame, SeenGame, Auto], Iterator[Step]]


def _play_turn(game: SavedGame, seen: SeenGame, auto: Auto) -> Iterator[Step]:
    play = best_orders(seen.state_for_odds(Adventure), auto.name)
    revision = seen.revision
    for order in play.orders:
        reason = play.reason if order is play.orders[-1] else ""
        step = game.carry_out(
            order, write_order(order), seat=seen.seat, by="auto", reason=reason, revision=revision
        )
        revision = step.number
        yield step


def chance_words(option: Option) -> str:
    if option.interval is None:
        return percent(option.win)
    low, high = (percent(end, places=0) for end in option.interval)
    return f"{percent(option.win, places=0)} ({low} to {high})"


def _in_a_fight(seen: SeenGame, asked: Advise) -> list[Paragraph]:
    given = advise(seen.state_for_odds(Adventure), asked.name)
    paragraphs = []
    for choice in given.choices:
        lines = [sentence(name(choice.question), f" The chance that {choice.side} win:")]
        for option in choice.options:
            typed = "; ".join(map(write_order, option.orders))
            lines.append(
                detail(f"{chance_words(option)}  {option.label}", f"  [{typed}]" * bool(typed))
            )
        paragraphs.append(lines)
    return [*paragraphs, [sentence(given.assumes, role="aside")]]


def _in_a_battle(seen: SeenGame, asked: Advise) -> list[Paragraph]:
    battle = seen.state_for_odds(Battle)
    if battle.over:
        raise IllegalOrderError("The battle is over, so there is nothing to advise.")
    if asked.name:
        units = [battle.unit(asked.name)]
    elif battle.active:
        units = [battle.units[battle.active.unit]]
    else:
        units = battle.yet_to_act(battle.to_act) if battle.to_act else battle.standing()
    if asked.name and units[0].unknown:
        raise IllegalOrderError(f"{units[0].name} is the enemy's blind, so its odds are unknown.")
    units = [unit for unit in units if not unit.unknown]
    weighed = units[:_MOST_UNITS]
    paragraphs = [_targets(battle, unit, asked.cover, among=len(weighed)) for unit in weighed]
    if len(units) > _MOST_UNITS:
        paragraphs.append([sentence("For any other unit, use `advise UNIT`.", role="aside")])
    is_their_go = any(unit.unknown and unit.side == battle.to_act for unit in battle.units)
    if suits_the_computer(battle.scenario) and not is_their_go:
        sees_all = not any(unit.unknown for unit in battle.units)
        known = known_to(battle, battle.to_act) if battle.to_act and sees_all else battle
        decision = choose(known, asked.level or level_for(seen), seen.computer.seed)
        would = sentence("The computer would play: ", name(write_order(decision.order)))
        later = [detail("Then: ", name(write_order(order))) for order in decision.orders[1:3]]
        paragraphs.insert(0, [would, detail(decision.reason), *later])
    return paragraphs


def _targets(battle: Battle, unit: Unit, cover: int | None, *, among: int) -> Paragraph:
    lines: list[Sentence] = []
    weighed = targets.nearest_targets(battle, unit, cover=cover, among=among)
    for target in weighed:
        if isinstance(shot := target.shot, targets.Shot):
            enemy = battle.unit(target.name)
            attack, defence = shot_pools(battle, unit, enemy, cover)
            pin = "already pinned" if enemy.pinned else f"pinned {percent(shot.pinned)}"
            lines.append(
                detail(
                    f"Shoot {target.name}, {pool(attack)} against {pool(defence)}: "
                    f"hit {percent(shot.hit)}, {pin}, "
                    f"routed {percent(shot.routed)}, destroyed {percent(shot.destroyed)}",
                    f"; {shot.spotter} calls the fire" * bool(shot.spotter),
                    "; small arms cannot pierce it" * (not shot.pierces),
                )
            )
        elif among == 1 and target.spot is None and detail(shot.why) not in lines:
            lines.append(detail(shot.why))
        if isinstance(charge := target.charge, targets.Charge):
            lines.append(
                detail(
                    f"Charge {target.name}: wins {percent(charge.win)}, "
                    f"loses {percent(charge.lose)}, balks {percent(charge.balks)}"
                )
            )
        if target.spot is not None:
            lines.append(detail(f"Spot {target.name}: reveals it {percent(target.spot)}"))
    if battle.has_table and not why_unable(battle, unit, "exit"):
        best = max(open_to(battle, unit), key=lambda exit: exit.worth)
        lines.append(detail(f"Exit by {best.name}: scores {counted(best.worth, 'point')}"))
    if (enemies := len(battle.enemies(unit))) > len(weighed):
        lines.append(detail(f"Only the nearest {len(weighed):,} of {enemies:,} were weighed."))
    return [sentence(name(unit.name), "" if lines else " has no target."), *lines]


ADVISERS: dict[Kind, Adviser] = {
    "fight": Adviser(_in_a_fight, _play_turn),
    "battle": Adviser(
        _in_a_battle, lambda game, seen, auto: play_activation(game, seen, auto.level)
    ),
}
