"""Random games with people at them: their settings, their seats, and what each seat may not know.

Whatever could be a secret has a name that a pattern finds, so a leak shows in any text at all.
"""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import fields
from itertools import count

from dustup.battle import legal
from dustup.battle.campaign.state import Campaign, Engagement
from dustup.battle.rules import BattleRules
from dustup.core.errors import DustupError
from dustup.core.settings import choices, with_settings
from dustup.core.text import quoted
from dustup.fight.rules import FightRules
from dustup.fight.scoring import DEADLOCK
from dustup.play import starting
from dustup.readers.scenarios.building import build_scenario
from dustup.readers.sheets.reading import read_sheet
from dustup.seats.fight.casting import Casting
from tests.battle import random_play as battles
from tests.builders import SIDES
from tests.fight import random_play as fights


def values_of(setting):
    """Every word, or for a number the usual one, the least, and one on each side of the usual."""
    if words := choices(setting):
        return list(words)
    least, most = setting.metadata["range"]
    near = (least, max(least, setting.type(setting.default / 2)), min(most, setting.default + 1))
    return [str(value) for value in dict.fromkeys((setting.default, *near))]


def any_settings(rules, chance):
    while True:
        chosen = {each.name: chance.choice(values_of(each)) for each in fields(rules)}
        with suppress(DustupError):  # some cannot be played together
            with_settings(rules(), chosen)
            return chosen


class FightTable:
    kind, rules, goes_on = "fight", FightRules, True  # after its end, to another
    TELLTALE = re.compile(r"[NC]\d{6}|Hush")  # a name, a cliché, a secret note

    def __init__(self, store, seed, chance):
        self.chance, self.settings = chance, any_settings(self.rules, chance)
        tags = count(1)

        def sheet():
            cliches = fights.any_cliches(chance)
            text = f"N{next(tags):06}: {cliches}\nLucky shots: 2\nQuesting dice: 5 (Fame)"
            return read_sheet(re.sub("Poet|Cook", lambda _: f"C{next(tags):06}", text)).characters

        sides = SIDES[: chance.choice((2, 2, 3))]
        cast = [(side, sheet()) for side in sides for _ in range(chance.randint(1, 4))]
        self.game = starting.start_fight(store, "g", cast, seed=seed, rules=self.settings)
        self.parts = [[sheet[0].name] for _, sheet in chance.sample(cast, 2)]
        self.parts += [[cast[0][1][0].name], [chance.choice(sides)]]
        self.seats_without_keys, self.met, self.heard_of = [], set(), set()
        self.own_names = defaultdict(set)

    def note(self, adventure):
        """F21: the story calls one whom the players have met by its present name or alias."""
        cast = adventure.characters
        self.met = {id for id in self.met if id < len(cast)}
        self.met |= {c.id for c in cast if not c.hidden or c.part != "out"}
        self.heard_of |= {cast[id].known_as for id in self.met}

    def has_secrets(self, adventure):
        return any(character.hidden for character in adventure.characters)

    def secrets_in(self, found, seat, position):
        own = Casting(self.game, position).played_by(seat)
        cast = position.state.characters
        self.own_names[seat.name] |= {it for id in own for it in (cast[id].name, cast[id].alias)}
        known = self.heard_of | self.own_names[seat.name]
        hidden = {it.name for c in cast if c.hidden and c.id not in own for it in c.cliches}
        return {it for it in found if it in hidden or (it[0] != "C" and it not in known)}

    def any_order(self, adventure):
        chance, who = self.chance, self.chance.choice(adventure.characters).name
        if chance.random() < 0.9:
            return fights.any_order(adventure, chance)
        who = next((c.name for c in adventure.characters if c.boost.lucky), who)
        sheet = chance.choice((f"Bore (2) for={who}", f"Guest{chance.randrange(99)}: Bore (2)"))
        spoils_a_boost = f"boost {who} lucky=1", f"correct {who} lucky=0"
        return chance.choice([f"offer {sheet}", f"hide {who}", f"reveal {who}", *spoils_a_boost])

    def any_rolls(self, adventure):
        if adventure.rules.deadlocks and adventure.rules.ties == "reroll":
            return f"{'6 ' * self.chance.choice((1, 1, 2, 3))}/ " * 2 * DEADLOCK + "..."
        return f"={self.chance.randint(2, 9)} / ..."

    def way_forward(self, adventure):
        return fights.way_forward(adventure, self.chance)

    def is_over(self, adventure):
        return adventure.fight.over

    def check(self, adventure):
        fights.check_fight(adventure)


class BattleTable:
    kind, rules, goes_on = "battle", BattleRules, False
    TELLTALE = re.compile(r"\bU\d\b")

    def __init__(self, store, seed, chance):
        self.chance, self.settings = chance, any_settings(self.rules, chance)
        self.has_table = chance.random() < 0.6
        is_free = self.settings["activation"] == "free"
        self.is_solo = chance.random() < (0.1 * (not is_free) if self.has_table else 0.4)
        computer = {"Them": chance.choice(("random", "regular"))} if self.is_solo else {}
        self.game = self.start(store, seed=seed, computer=computer)
        self.seats_without_keys = [side for side in ("Us", "Them") if side not in computer]
        self.parts, self.heard_of = [[side] for side in self.seats_without_keys] * 2, set()

    def any_scenario(self):
        document = battles.any_mission(self.chance, table=self.has_table, **self.settings)
        for unit in document["unit"]:
            unit["armor"] += unit.get("vehicle", False)
        return build_scenario(document)

    def start(self, store, **how):
        return starting.start_battle(store, "g", self.any_scenario(), **how)

    def note(self, battle):
        """An undo hides a blind again. Only a campaign may name one from an earlier battle."""
        in_view = {unit.name for unit in battle.units if not unit.hidden}
        self.heard_of = in_view | self.heard_of if battle.campaign else in_view

    def has_secrets(self, battle):
        return any(unit.hidden for unit in battle.units)

    def secrets_in(self, found, seat, position):
        """The even numbers are Us."""
        others = {name for name in found if ("Us", "Them")[int(name[1]) % 2] != seat.side}
        return others - self.heard_of

    def any_order(self, battle):
        """Wild orders are nearly all refused, so half are for a unit that may have that verb."""
        pick = self.chance.choice
        if self.is_solo and not self.has_table and self.chance.random() < 0.15:
            return f"ask {quoted(pick([u.name for u in battle.units if u.side == 'Them']))}"
        allowed = [it for it in legal.actions(battle) if it.actor is not None and not it.why_not]
        if not allowed or self.chance.random() < 0.5:
            return battles.any_mission_order(battle, self.chance)
        verb, actor, _ = pick([it for it in allowed if it.verb == "shoot"] * 4 + allowed)
        unit, words = battle.units[actor], []
        if verb in ("shoot", "charge", "spot"):
            foe = pick([other for other in battle.units if other.side != unit.side])
            words = [quoted(foe.marker if foe.hidden else foe.name)]
            words += ["bonus=6"] * (verb == "shoot" and foe.vehicle)
        elif verb in ("move", "deploy") and self.has_table:
            words = [",".join(str(part / 100 + pick((-2, -1, 0, 1, 2))) for part in unit.at)]
        return " ".join([verb, quoted(unit.name), *words])

    def any_rolls(self, battle):
        return self.chance.choice(("6 6 6 / ...", "1 1 / ...", "? / =0 / ..."))

    def way_forward(self, battle):
        return battles.way_forward(battle, self.chance)

    def is_over(self, battle):
        return battle.over

    def check(self, battle):
        battles.check_mission(battle)


class CampaignTable(BattleTable):
    def start(self, store, **how):
        pick = self.chance.randrange
        listed = tuple(Engagement(self.any_scenario(), (n + 1, n + pick(1, 3))) for n in range(3))
        return starting.start_campaign(store, "g", Campaign("War", "", 2, listed), **how)

    def any_order(self, battle):
        if battle.over:
            return battles.any_campaign_orders(battle, self.chance)[0]
        return "concede Us" if self.chance.random() < 0.01 else super().any_order(battle)

    def way_forward(self, battle):
        return ["battle"] if battle.over else super().way_forward(battle)

    def is_over(self, battle):
        return battle.campaign.over

    def check(self, battle):
        battles.check_campaign(battle)
