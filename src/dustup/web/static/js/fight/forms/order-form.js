// A form for any fight order. What is typed in it is kept for the one that it is about.
import { order } from "../../game/orders.js";
import { RuleLink } from "../../game/prose.js";
import { own, view } from "../../game/session.js";
import { Refusal } from "../../ui/api.js";
import { showDialog } from "../../ui/dialogs.js";
import { Form } from "../../ui/forms.js";
import { html, vocabulary } from "../../ui/html.js";
import { isSeated } from "../../ui/key.js";
import { useDraft } from "../../ui/state.js";
import { WithTerms } from "../../ui/tips.js";
import { forgetCliches } from "../choices.js";
import { giveFrom } from "../sending.js";
import { allowed, character, combatant, fight, nameOf, played, plays } from "../table.js";
import { choicesFor, SlotField } from "./slots.js";
import { TITLES, wording } from "./wording.js";

/** @typedef {import("./slots.js").Slot} Slot */
/** @typedef {import("./slots.js").Filled} Filled */
/** @typedef {{ first?: () => unknown, onSent?: () => void }} Around run just before it is sent, and after */
/** @typedef {{ slot: Slot, choices: string[] | null, value: Filled[string] }} Part */

/** Those that are rulings (O2), and so not a player's to fill in. */
const THE_GMS = ["boost.gear", "boost.tools"];

/** @type {(verb: string, about?: number) => Filled} */
function presets(verb, about) {
  if (verb === "team" && about !== undefined) return { members: [nameOf(about)] };
  if (verb === "resheet" && about !== undefined) return { sheet: character(about).sheet };
  if (verb === "hide" && about !== undefined) return { alias: character(about).alias ?? "" };
  if (verb === "fate" && about !== undefined) return { gone: character(about).gone ? "yes" : "" };
  const { title, table, fight: number } = fight();
  const precarious = table.precarious ? "yes" : "no";
  const kinds = table.kinds.join(", ");
  const scene = { title, kinds, round_length: table.round_length, precarious };
  if (verb !== "fight") return verb === "scene" ? scene : {};
  const cast = table.characters.filter((who) => !who.gone && !who.benched).map(({ name }) => name);
  return { ...(number ? {} : scene), cast };
}

/** Whoever has come since the cast was ticked takes part, as a foe just added must. @type {(was: Filled, typed: Filled) => Filled} */
function resumed(was, typed) {
  if (!typed.cast) return { ...was, ...typed };
  const newcomers = [was.cast]
    .flat()
    .filter((name) => !(typed.tickedAmong ?? was.cast).includes(name));
  return { ...was, ...typed, cast: [...new Set([...typed.cast, ...newcomers])] };
}

/** Whom an order may name, if it is about one character or team. @type {(slot: Slot, about?: number) => string[] | undefined} */
function subjects({ field }, about) {
  if (about === undefined) return;
  if (field === "members") {
    const friends = played(about)?.recruits;
    if (friends) return [nameOf(about), ...friends.map(({ name }) => name)];
    const free = allowed("team").map(character);
    return free.filter(({ side }) => side === character(about).side).map(({ name }) => name);
  }
  if (!["character", "speaker", "group", "member", "old", "team"].includes(field)) return;
  const members = field === "character" && combatant(about)?.members;
  return members ? members.filter(plays).map((id) => character(id).name) : [nameOf(about)];
}

/** A choice that is no longer on offer is dropped, and the only one there is needs no choosing. @type {(slots: Slot[], filled: Filled, about?: number) => Part[]} */
function partsOf(slots, filled, about) {
  /** @type {string[]} */
  let owners = [];
  return slots.map((slot) => {
    const choices = subjects(slot, about) ?? choicesFor(slot, owners);
    const kept = [filled[slot.field] ?? []].flat().filter((it) => choices?.includes(it) ?? true);
    const only = slot.required && choices?.length === 1 ? choices[0] : "";
    const value = slot.repeats ? kept : (kept[0] ?? only);
    if (slot.kind.startsWith("WHO") && !slot.key) owners = [value].flat();
    return { slot, choices, value };
  });
}

/** An option left out stays as it was, so one that has been emptied must say so. @type {(verb: string, parts: Part[], was: Filled) => string} */
function written(verb, parts, was) {
  const lacking = parts.find(({ slot, value }) => slot.required && !String(value).trim());
  if (lacking)
    throw new Refusal(`“${wording(verb, lacking.slot.field).label}” is still blank.`, 422);
  const names = parts.flatMap(({ slot, value }) => (slot.key ? [] : value));
  const options = parts.flatMap(({ slot, value }) => (slot.key ? [[slot.key, value]] : []));
  const emptied = parts
    .filter(({ slot, choices, value }) => slot.key && !choices && was[slot.field] && !value)
    .map(({ slot }) => `${slot.key}=""`);
  return [order(verb, names, Object.fromEntries(options)), ...emptied].join(" ");
}

/** @param {Around & { verb: string, about?: number, close: () => void }} props */
function OrderForm({ verb, about, first, onSent, close }) {
  const { slots, help, rule } = vocabulary.verbs.fight[verb];
  // A proposed fate stays as typed, to be amended if it is declined.
  const isProposed = isSeated && verb === "fate";
  const key = own("form", verb, about ?? "desk", ...(isProposed ? [fight().fight] : []));
  const [typed, setTyped] = useDraft(key, /** @type {Filled} */ ({}));
  // A slip in a side's name is refused with a button, so there is no field for that.
  const asked = slots
    .filter(({ field }) => field !== "new_side" && !(isSeated && THE_GMS.includes(field)))
    .map((slot) => (slot.field === "cast" ? { ...slot, required: true } : slot)); // none would be all
  const was = presets(verb, about);
  const parts = partsOf(asked, resumed(was, typed), about);
  const send = async () => {
    const text = written(verb, parts, was);
    await first?.();
    return giveFrom(text, isProposed ? {} : { [key]: typed });
  };
  const done = () => {
    if (verb === "use" && about !== undefined) forgetCliches(about);
    if (!isProposed) setTyped(null);
    close();
    onSent?.();
  };
  /** @type {(name: string, value: Filled[string]) => void} */
  const fill = (name, value) =>
    setTyped({ ...typed, [name]: value, ...(name === "cast" && { tickedAmong: was.cast }) });
  /** @param {Part} part */
  const field = (part) =>
    subjects(part.slot, about)?.length !== 1 &&
    html`<${SlotField} key=${part.slot.field} verb=${verb} ...${part}
      onValue=${(/** @type {Filled[string]} */ value) => fill(part.slot.field, value)} />`;
  const isBoost = (/** @type {Part} */ { slot }) => slot.field.startsWith("boost.");
  const boosts = html`<div class="fields">${parts.filter(isBoost).map(field)}</div>`;
  return html`<${Form} button=${TITLES[verb]} onSend=${send} onSent=${done}>
    <p class="hint"><${WithTerms} game="fight" text=${isProposed ? "The GM has the last word on a fate." : help} /> <${RuleLink} rule=${rule} /></p>
    ${parts.filter((part) => !isBoost(part)).map(field)}
    ${
      verb === "boost"
        ? boosts
        : parts.some(isBoost) &&
          html`<details><summary>${TITLES.boost}</summary>${boosts}</details>`
    }
  <//>`;
}

/**
 * `about` is the id of the character or team that it is for.
 * @type {(verb: string, about?: number, around?: Around) => void}
 */
export function openForm(verb, about, around) {
  const title = about === undefined ? TITLES[verb] : `${TITLES[verb]}: ${nameOf(about)}`;
  showDialog(title, ({ close }) => {
    view.use();
    if (about !== undefined && !nameOf(about))
      return html`<p class="refusal">They are no longer at the table.</p>`;
    return html`<${OrderForm} verb=${verb} about=${about} ...${around} close=${close} />`;
  });
}
