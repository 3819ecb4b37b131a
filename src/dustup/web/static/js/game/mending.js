// Replacing a typed roll, from the log.
import { api } from "../ui/api.js";
import { showDialog } from "../ui/dialogs.js";
import { Field, Form } from "../ui/forms.js";
import { html, useState } from "../ui/html.js";
import { order } from "./orders.js";
import { RuleLink } from "./prose.js";
import { give, id } from "./session.js";

/** @param {{ step: number, rolls: Api["PastRoll"][], close: () => void }} props */
function Rolls({ step, rolls, close }) {
  const [typed, setTyped] = useState(rolls.map((roll) => (roll.typed ? roll.reads : "?")));
  /** @type {(roll: Api["PastRoll"], at: number) => Children} */
  const field = ({ whose, reads, typed: isTyped }, at) =>
    isTyped
      ? html`<${Field} label=${whose} required value=${typed[at]}
          onValue=${(/** @type {string} */ text) => setTyped(typed.with(at, text))} />`
      : html`<p class="hint">${whose} was Dustup's own, and stays: ${reads}</p>`;
  const send = () => give(order("mend", [step], { dice: typed.join(" / ") }));
  return html`<${Form} button="Mend" onSend=${send} onSent=${close}>
    ${rolls.map(field)}
    <p class="hint">
      Type the faces, or the total as =12. Everything since is played again with the same dice, and
      players are told what changes. <${RuleLink} rule="F22" />
    </p>
  <//>`;
}

/** @param {number} step */
export async function mend(step) {
  const { rolls } = await api("get", "/games/{id}/steps/{step}/rolls", { id, step });
  showDialog(
    "Mend a roll",
    ({ close }) => html`<${Rolls} step=${step} rolls=${rolls} close=${close} />`,
  );
}
