// The umpire's word: each form writes one order, which the log then shows.
import { order } from "../game/orders.js";
import { give, own } from "../game/session.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialogs.js";
import { Field, Form, Select, Tick } from "../ui/forms.js";
import { byId, html, useState, vocabulary } from "../ui/html.js";
import { useDraft } from "../ui/state.js";
import { battle, beginPutting, selected } from "./plan.js";

/** @import { Putting, Unit } from "./plan.js" */
/** @typedef {{ close: () => void, about?: Unit }} Props */
/** @typedef {Record<string, string>} Typed */

/** @type {(first: Typed) => [Typed, (key: string) => object, (key: string) => object]} */
function useFields(first) {
  const [typed, setTyped] = useState(first);
  /** @type {(key: string, value: string) => void} */
  const set = (key, value) => setTyped((was) => ({ ...was, [key]: value }));
  return [
    typed,
    (key) => ({ value: typed[key], onValue: (/** @type {string} */ text) => set(key, text) }),
    (key) => ({
      checked: typed[key] === "yes",
      onValue: (/** @type {boolean} */ ticked) => set(key, ticked ? "yes" : "no"),
    }),
  ];
}

/** @param {{ label: string }} props */
const Dice = (props) => html`<${Field} type="number" min="0" required ...${props} />`;

/** @param {{ field: (key: string) => object }} props */
const Ratings = ({ field }) => html`<${Dice} label="CE" ...${field("ce")} />
  <${Dice} label="Morale" ...${field("morale")} />
  <${Dice} label="Leader" min="1" ...${field("leader")} />`;

/** The dialog makes way for the table. @param {Putting} putting */
function pickASpot(putting) {
  beginPutting(putting);
  requestAnimationFrame(() => byId("board").focus());
}

/** @param {Props} props */
function AUnit({ close, about }) {
  const known = battle().table.units.filter(({ ce }) => ce !== null);
  const [name, setName] = useState(about?.name);
  const unit = known.find((each) => each.name === name) ?? known[0];
  return html`<${Select} label="Unit" choices=${known.map((each) => each.name)} value=${unit.name} onValue=${setName} />
    <${Correcting} key=${unit.id} unit=${unit} close=${close} />`;
}

/** @param {Props & { unit: Unit }} props */
function Correcting({ unit, close }) {
  const { ce, morale, leader, status, name } = unit;
  const [typed, field, tick] = useFields({
    ...{ ce: `${ce}`, morale: `${morale}`, leader: `${leader}` },
    pinned: status === "pinned" ? "yes" : "no",
  });
  const place = () => {
    close();
    pickASpot({ verb: "place", names: [name], unit });
  };
  const remove = () => {
    close();
    return give(order("remove", [name]));
  };
  const isOff = !unit.standing && "It is not on the table.";
  return html`<${Form} onSend=${() => give(order("correct", [name], typed))} onSent=${close}>
    ${!unit.dummy && html`<div class="fields"><${Ratings} field=${field} /><${Tick} label="Pinned" ...${tick("pinned")} /></div>`}
    <div class="row">
      ${!unit.dummy && html`<${Button} class="primary">Correct it<//>`}
      ${battle().table.size && html`<${Button} whyNot=${isOff} onPress=${place}>Put it elsewhere<//>`}
      <${Button} whyNot=${status !== "waiting" && isOff} onPress=${remove}>Remove it<//>
    </div>
  <//>`;
}

/** @param {Props} props */
function Adding({ close }) {
  const { sides, size, units } = battle().table;
  const weapons = new Set([...vocabulary.weapons, ...units.flatMap(({ weapon }) => weapon ?? [])]);
  const [{ name, side, ...options }, field, tick] = useFields({
    ...{ name: "", side: sides[0], ce: "3", morale: "3", leader: "3" },
    ...{ weapon: "rifle", armor: "0", move: "", vehicle: "no" },
  });
  const add = () => {
    if (!size) return give(order("add", [name, side], options));
    const arms = {
      weapon: options.weapon,
      armor: Number(options.armor),
      vehicle: options.vehicle === "yes",
    };
    const unit = { id: -1, name, side, at: null, ce: 0, morale: 0, standing: true, ...arms };
    return pickASpot({ verb: "add", names: [name, side], options, unit });
  };
  return html`<${Form} button=${size ? "Pick its spot" : "Add it"} onSend=${add} onSent=${close}>
    <div class="fields">
      <${Field} label="Name" required ...${field("name")} />
      <${Select} label="Side" choices=${sides} ...${field("side")} />
      <${Select} label="Weapon" choices=${[...weapons]} ...${field("weapon")} />
      <${Ratings} field=${field} />
      <${Dice} label="Armor" ...${field("armor")} />
      <${Field} label="Move, inches" inputmode="decimal" placeholder="As usual" ...${field("move")} />
      <${Tick} label="Vehicle" ...${tick("vehicle")} />
    </div>
  <//>`;
}

/** @param {Props} props */
function Noting({ close }) {
  const [text, setText] = useDraft(own("note"), "");
  const done = () => {
    setText(null);
    close();
  };
  return html`<${Form} button="Add the note" onSend=${() => give(order("narrate", [text]))} onSent=${done}>
    <${Field} label="A note for the story" rows=${3} required value=${text} onValue=${setText} />
  <//>`;
}

/** @param {Props} props */
function Advising({ close, about }) {
  const [typed, field] = useFields({ unit: about?.standing ? about.name : "", cover: "1" });
  const known = battle().table.units.filter(({ ce, standing }) => ce !== null && standing);
  return html`<${Form} button="Show the odds" onSend=${() => give(order("advise", [typed.unit], { cover: typed.cover }))} onSent=${close}>
    <div class="fields">
      <${Select} label="Shooter" choices=${[["", "Any that may act"], ...known.map(({ name }) => name)]} ...${field("unit")} />
      <${Dice} label="If its targets had cover" ...${field("cover")} />
    </div>
  <//>`;
}

/** @param {Props} props */
function Conceding({ close }) {
  const { table, computer, to_act } = battle();
  const player = table.sides.find((side) => !(side in computer) && side === (to_act ?? side));
  const [{ side }, field] = useFields({ side: player ?? table.sides[0] });
  return html`<${Form} button="Concede the battle" onSend=${() => give(order("concede", [side]))} onSent=${close}>
    <${Select} label="The side that gives up" choices=${table.sides} ...${field("side")} />
  <//>`;
}

const FORMS = {
  "A unit": AUnit,
  "New unit": Adding,
  Note: Noting,
  "What if": Advising,
  Concede: Conceding,
};

/** @param {Unit | undefined} about */
export const showUmpire = (about = selected()) =>
  showDialog("As umpire", ({ close }) => {
    const [open, setOpen] = useState(0);
    return html`<div class="row" role="group" aria-label="Rulings">
        ${Object.keys(FORMS).map(
          (label, at) =>
            html`<${Button} class="small" aria-pressed=${at === open} onPress=${() => setOpen(at)}>${label}<//>`,
        )}
      </div>
      <${Object.values(FORMS)[open]} close=${() => close()} about=${about} />`;
  });
