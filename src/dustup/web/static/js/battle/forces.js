// The two sides as lists, which are the whole table for real miniatures.
import { order } from "../game/orders.js";
import { give } from "../game/session.js";
import { Badge } from "../table/pieces.js";
import { Button } from "../ui/button.js";
import { bringIntoView, Select } from "../ui/forms.js";
import { byId, classes, html } from "../ui/html.js";
import { counted, tint } from "../ui/words.js";
import { focusOrders } from "./keyboard.js";
import { battle, isReady, isTheComputers, pick } from "./plan.js";

/** @import { Unit } from "./plan.js" */
/** @typedef {{ table: Api["BattleTable"], picked?: Unit, live: boolean }} Props */

const mayClaim = () => battle().actions.some(({ verb }) => verb === "claim");

/** @param {Props} props */
export function Forces(props) {
  const { table, live } = props;
  const { computer } = battle();
  return html`<div id="forces" class="forces" inert=${!live}>
    ${table.sides.map(
      (side) => html`<section class="panel ${tint(table.sides, side)}">
        <h2>${side} ${side in computer && html`<span class="tag">computer: ${computer[side]}</span>`}</h2>
        <ul>
          ${table.units.filter((unit) => unit.side === side).map((unit) => html`<${Row} key=${unit.id} unit=${unit} ...${props} />`)}
        </ul>
      </section>`,
    )}
    ${mayClaim() && html`<${Claims} table=${table} />`}
  </div>`;
}

/** @param {Props & { unit: Unit }} props */
function Row({ unit, table, picked, live }) {
  const choose = () => {
    pick(unit);
    requestAnimationFrame(() => {
      bringIntoView(byId("screen"));
      focusOrders();
    });
  };
  const ready = live && isReady(unit);
  return html`<li>
    <${Button} class=${classes("unit", !unit.standing && "out")} aria-pressed=${unit.id === picked?.id} onPress=${choose}>
      <${Badge} unit=${unit} sides=${table.sides} />
      <span class="who">
        ${unit.name}${" "}
        ${unit.status !== "steady" && html`<${StatusTag} unit=${unit} />`}
        ${unit.marker && unit.ce !== null && html`<span class="tag">${unit.marker}</span>`}
        ${unit.standing && unit.commands > 0 && html`<span class="tag gold">${counted(unit.commands, "command")}</span>`}
        ${ready ? html`<span class="tag good">ready</span>` : unit.standing && unit.activated && html`<span class="tag">done</span>`}
      </span>
      ${unit.dummy && html`<span class="ratings">dummy</span>`}
      ${unit.start && !unit.dummy && html`<span class="ratings">CE ${unit.ce}/${unit.start.ce} · Morale ${unit.morale}/${unit.start.morale}</span>`}
    <//>
  </li>`;
}

/** @param {{ unit: Unit }} props */
function StatusTag({ unit: { status, arrives } }) {
  if (status === "waiting") return html`<span class="tag">due in turn ${arrives}</span>`;
  return html`<span class="tag ${status === "exited" ? "good" : "bad"}">${status}</span>`;
}

/** @param {{ table: Api["BattleTable"] }} props */
const Claims = ({ table }) => html`<section class="panel stack claims">
  <h2>Objectives</h2>
  <div class="fields">
    ${table.objectives.map(
      ({
        name,
        held_by,
        worth,
      }) => html`<${Select} key=${name} label="${name}${table.points ? ` (${worth})` : ""} is held by" choices=${["nobody", ...table.sides]}
        value=${held_by ?? "nobody"} onValue=${(/** @type {string} */ side) => give(order("claim", [name, side]))} />`,
    )}
  </div>
</section>`;

/** Whether the page may not stop for another unit in this turn. It errs on the early side. */
function mayBeTheLastGo() {
  const { table, active, to_act, question } = battle();
  if (table.needs_initiative || table.stage === "deploying") return false;
  if (!to_act) return !active && !question; // under free activation, it can end after any go
  // The computer's pinned units regroup with no question.
  const stopsFor = table.units.filter(
    (unit) => unit.standing && !(isTheComputers(unit) && unit.status === "pinned"),
  );
  const toGo = stopsFor.filter(({ name, activated }) => !activated || name === active);
  const isOutOfCommands =
    table.free_activations !== null && stopsFor.reduce((sum, it) => sum + it.commands, 0) <= 1;
  return toGo.length <= 1 || isOutOfCommands;
}

/** A turn is scored as it ends, and on a real table only the player knows who holds what. */
export const ClaimsReminder = () =>
  mayClaim() &&
  !battle().over &&
  mayBeTheLastGo() &&
  html`<p class="hint"><b>Before the turn ends,</b> say who holds each objective.</p>`;
