// The panel of what can be done next, and in it the orders of the unit that is picked.
import { may, PUBLIC, seat, whyNot } from "../game/session.js";
import { Button } from "../ui/button.js";
import { html, useState } from "../ui/html.js";
import { isSeated } from "../ui/key.js";
import { Term } from "../ui/tips.js";
import { counted, percent, tint } from "../ui/words.js";
import { Aiming, Odds } from "./aiming.js";
import { Curtain } from "./curtain.js";
import { Activation, aimOnTheTable, Deeds, Reveal, Theirs } from "./deeds.js";
import { ClaimsReminder } from "./forces.js";
import { useKeptFocus } from "./keyboard.js";
import { Moving, Putting } from "./moving.js";
import { aimAt, battle, can, isReady, isTheComputers, select } from "./plan.js";
import { Question } from "./question.js";
import { Replay } from "./replay.js";
import {
  Chase,
  Choosing,
  Deploying,
  NewTurn,
  Over,
  Picking,
  Ready,
  Spectating,
  TheirGo,
  Watching,
} from "./turn.js";
import { showUmpire } from "./umpire.js";

/** @import { Plan, Target, Unit } from "./plan.js" */
/** @typedef {{ unit: Unit, plan: Plan }} Props */

/** @param {{ plan: Plan, watching: boolean, replaying: boolean }} props */
export function Orders({ plan, watching, replaying }) {
  useKeptFocus();
  const { table, over, to_act, question } = battle();
  const content = () => {
    if (replaying) return Replay;
    if (isSeated && seat.get() === PUBLIC) return over ? Over : Spectating;
    if (watching) return Watching;
    if (seat.get() === PUBLIC) return Curtain;
    if (table.chase) return Chase;
    if (question) return Question;
    if (plan.put && (plan.goal || plan.put.verb !== "deploy")) return Putting;
    if (over) return plan.unit ? Picked : Over;
    if (seat.get() && to_act && seat.get() !== to_act) return plan.unit ? Picked : TheirGo;
    if (table.stage === "choosing") return Choosing;
    if (plan.unit) return Picked;
    if (table.stage === "deploying") return Deploying;
    return table.needs_initiative ? NewTurn : Picking;
  };
  return html`<section id="orders" class="panel orders" aria-label="Orders" tabindex="-1">
    <${content()} unit=${plan.unit} plan=${plan} />
    ${!watching && !replaying && html`<${ClaimsReminder} />`}
  </section>`;
}

/** @param {Props} props */
function Picked(props) {
  const { unit, plan } = props;
  if (plan.goal) return html`<${Moving} unit=${unit} move=${plan.move} />`;
  if (plan.target) return html`<${Aiming} unit=${unit} target=${plan.target} plan=${plan} />`;
  if (can(unit, "deploy"))
    return html`<${Heading} unit=${unit} />
      <p class="hint">Drag it, or pick a spot in its zone. The shading shows what it cannot see.</p>
      <div class="row choices"><${Button} onPress=${() => aimOnTheTable(unit)}>Deploy<//><${Ready} /></div>`;
  if (isTheComputers(unit)) return html`<${Heading} unit=${unit} /><${Theirs} unit=${unit} />`;
  const isArmed = unit.standing && unit.status !== "pinned" && unit.ce !== null && !unit.dummy;
  const idle = html`<p class="hint">${whyNot("move", unit.id)}</p><div class="row choices"><${Reveal} unit=${unit} /></div>`;
  return html`<${Heading} unit=${unit} />
    ${(isArmed || can(unit, "spot")) && html`<${Targets} key=${unit.id} ...${props} />`}
    ${isReady(unit) ? html`<${Deeds} ...${props} /><${Activation} ...${props} />` : idle}
    ${plan.inSights && html`<div class="pointed-at"><h3>${plan.inSights.name}</h3><${Odds} target=${plan.inSights} odds=${plan.odds} /></div>`}`;
}

/** @param {{ unit: Unit }} props */
function Heading({ unit }) {
  const { table, active, actions_left: left } = battle();
  const isActive = active === unit.name;
  const status = unit.status === "waiting" ? `arrives in turn ${unit.arrives}` : unit.status;
  return html`<div class="unit-head">
    <h2 class="status ${tint(table.sides, unit.side)}">
      ${unit.name}${" "}
      ${unit.status !== "steady" && html`<span class="tag bad"><${Term} of=${status} /></span>`}
      ${unit.marker && unit.ce !== null && html`<span class="tag"><${Term} of="Blind">${unit.marker}<//></span>`}
      ${unit.commands > 0 && html`<span class="tag gold">${counted(unit.commands, "command")}</span>`}
      ${isActive && Boolean(left) && html`<span class="tag good">${counted(left ?? 0, "action")} left</span>`}
    </h2>
    <span class="row">
      ${unit.ce !== null && may("correct") && html`<${Button} class="small" aria-label="Umpire ${unit.name}" tip="Correct, place or remove it, as umpire." onPress=${() => showUmpire(unit)}>✎<//>`}
      ${!isActive && html`<${Button} class="small" aria-label="Pick another unit" onPress=${() => select(undefined)}>✕<//>`}
    </span>
    <p class="hint"><${Ratings} unit=${unit} /></p>
  </div>`;
}

/** @param {{ unit: Unit }} props */
function Ratings({ unit }) {
  if (unit.ce === null)
    return html`A <${Term} of="blind" />: a hidden unit, or a <${Term} of="dummy" />.`;
  if (unit.dummy) return html`A <${Term} of="dummy" /> · moves ${unit.move}`;
  const traits = [
    unit.weapon,
    unit.indirect && "indirect",
    unit.vehicle && "vehicle",
    unit.armor && `armor ${unit.armor}`,
    `moves ${unit.move}`,
    unit.hq && `${unit.hq} HQ`,
    unit.under && `under ${unit.under}`,
    unit.worth && `worth ${unit.worth} to the enemy`,
  ];
  return html`<${Term} of="CE" /> ${unit.ce} · <${Term} of="Morale" /> ${unit.morale} · <${Term} of="Leader" /> ${unit.leader}
    ${` · ${traits.filter(Boolean).join(" · ")}`}`;
}

/** @param {Props} props */
function Targets({ plan: { look } }) {
  const { units } = battle().table;
  const [showsAll, setShowsAll] = useState(false);
  /** @param {Target} target */
  const chance = ({ shot }) => ("hit" in shot ? shot.hit : -1);
  /** @type {(target: Target, enemy: Unit) => string} */
  const outlook = ({ shot, spot }, { status }) => {
    if (spot) return `spot ${percent(spot)}`;
    if (!("hit" in shot)) return "no shot";
    if (shot.pierces) return percent(shot.hit);
    return status === "pinned" ? "cannot pierce" : `pin ${percent(shot.pinned)}`;
  };
  /** @param {Target} target */
  const chip = (target) => {
    const enemy = /** @type {Unit} */ (units.find(({ name }) => name === target.name));
    return html`<${Button} key=${enemy.id} class="small" onPress=${() => aimAt(enemy)}>
      ${enemy.name}: ${outlook(target, enemy)}
    <//>`;
  };
  const targets = look?.targets.toSorted((a, b) => chance(b) - chance(a)) ?? [];
  const open = targets.filter(({ shot, charge, spot }) => "hit" in shot || "win" in charge || spot);
  const rest = targets.filter((target) => !open.includes(target));
  return html`<div class="row targets" role="group" aria-label="Targets">
    <span class="hint">To hit</span>${open.map(chip)}
    ${
      rest.length > 0 &&
      html`<${Button} class="small" aria-expanded=${showsAll} onPress=${() => setShowsAll(!showsAll)}>
        No shot at ${open.length ? counted(rest.length, "other") : "any enemy"}…
      <//>`
    }
    ${showsAll && rest.map(chip)}
  </div>`;
}
