// One character as it stands: its tags, its clichés and its notes.
import { Held } from "../ui/dice.js";
import { classes, html } from "../ui/html.js";
import { Term } from "../ui/tips.js";
import { fight, rating, sitsOut, teamOf } from "./table.js";

/** @typedef {import("./table.js").Character} Character */

/** @type {(text: string, look?: string, term?: string) => Children} */
export const tag = (text, look, term = text) =>
  html`<span class=${classes("tag", look)}><${Term} of=${term} inPassing>${text}<//></span>`;

/** @param {Character} who */
const absenceOf = (who) =>
  who.gone ? "gone" : who.benched ? "benched" : sitsOut(who) && "sits out";

/** @param {{ who: Character }} props */
export const Tags = ({ who }) => [
  teamOf(who.id)?.leader === who.id && tag("leader"),
  who.heads && tag(`${who.heads} strong`, "", "grunt squad"),
  who.part === "defeated" && tag("defeated", "bad"),
  absenceOf(who) && tag(String(absenceOf(who))),
  who.hidden && tag(who.alias ? `hidden as ${who.alias}` : "hidden", "", "hidden"),
];

/** @param {{ cliche: Api["ClicheView"], inUse: boolean }} props */
const Cliche = ({ cliche, inUse }) => html`<li class=${classes("cliche", inUse && "using")}>
  <span>
    ${cliche.name}${" "}
    ${!cliche.appropriate && tag("inappropriate", "bad")}
    ${cliche.loan && tag("on loan", "gold", "brevet dice")}
    ${cliche.double_pump && tag("double-pump")}
    ${inUse && html`<span class="unseen">in use</span>`}
  </span>
  <${Held} ...${cliche} /><b>${rating(cliche)}</b>
</li>`;

/** @param {Character} who */
const notesOn = ({ id, lucky, questing, ...who }) => [
  !!lucky.full && `Lucky shots: ${lucky.left} of ${lucky.full}.`,
  !!questing.full && `Questing dice: ${questing.left} of ${questing.full}.`,
  who.boost && `Readied: ${who.boost}.`,
  who.standing_orders && `Standing order: ${who.standing_orders}.`,
  who.condition && `Heals after: ${who.condition}`,
  ...who.cliches.map(({ name, condition }) => condition && `${name} heals after: ${condition}`),
  ...fight().table.unspoken.map(({ speaker, text }) => speaker?.id === id && `Will say: ${text}`),
  (who.beaten || who.gone) && who.fate && `Fate: ${who.fate}`,
  ...who.notes.map(({ text, secret }) => `${secret ? "Secret note" : "Note"}: ${text}`),
];

/** The place of the cliché that is in use, while it fights. @param {Character} who */
export const inUse = (who) => (who.part === "standing" && !fight().over ? who.using : null);

/** @param {{ who: Character }} props */
export const Sheet = ({ who }) => html`<ul>
    ${who.cliches.map((cliche, at) => html`<${Cliche} cliche=${cliche} inUse=${at === inUse(who)} />`)}
  </ul>
  ${notesOn(who).map((note) => note && html`<p class="hint">${note}</p>`)}`;
