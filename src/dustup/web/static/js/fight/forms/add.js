import { order } from "../../game/orders.js";
import { own } from "../../game/session.js";
import { showDialog } from "../../ui/dialogs.js";
import { Field, Form, Select } from "../../ui/forms.js";
import { html } from "../../ui/html.js";
import { useDraft } from "../../ui/state.js";
import { giveFrom } from "../sending.js";
import { asText, Reading, Remarks, readSheet, useReading } from "../setup/reading.js";
import { SideField } from "./slots.js";
import { TITLES } from "./wording.js";

const BLANK = { sheet: "", side: "", hidden: "", heads: "" };
const SECRECY = [
  ["", "Hidden if its whole side is"],
  ["yes", "Hidden"],
  ["no", "Shown"],
];

export const openAdd = () =>
  void showDialog(TITLES.add, ({ close }) => {
    const key = own("newcomers");
    const [typed, setTyped] = useDraft(key, BLANK);
    const { sheet, ...options } = typed;
    const read = useReading(sheet);
    /** @param {keyof BLANK} name */
    const bound = (name) => ({
      value: typed[name],
      onValue: (/** @type {string} */ value) => setTyped({ ...typed, [name]: value }),
    });
    // It is sent as it was understood, so that the order takes whatever the preview did.
    const send = async () =>
      giveFrom(order("add", [asText(await readSheet(sheet))], options), { [key]: typed });
    const done = () => {
      setTyped(null);
      close();
    };
    return html`<${Form} button=${TITLES.add} onSend=${send} onSent=${done}>
      <${Field} label="Name and clichés, or a squad such as Rats (5)" rows=${4} required ...${bound("sheet")} />
      <${Remarks} ...${read} />
      <ul class="understood">${read.characters.map((who) => html`<li><${Reading} who=${who} /></li>`)}</ul>
      <${SideField} required ...${bound("side")} />
      <${Select} label="Its dice in posts" choices=${SECRECY} ...${bound("hidden")} />
      <${Field} label="Head count, for a squad" type="number" min="1" ...${bound("heads")} />
    <//>`;
  });
