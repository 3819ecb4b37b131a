// What a player types: words for the story, or a whole order. Each stays until it has arrived.
import { give, own } from "../game/session.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialogs.js";
import { Field, Form } from "../ui/forms.js";
import { html } from "../ui/html.js";
import { spend, useDraft } from "../ui/state.js";

/** @type {(order: string, drafts: import("../ui/state.js").Drafts) => Promise<boolean>} */
export async function giveAndSpend(order, drafts) {
  const isDone = await give(order, drafts);
  if (isDone) spend(drafts);
  return isDone;
}

/** `children` go beside the button. @param {{ label: string, written: (words: string) => string, children?: Children }} props */
export function Words({ label, written, children, ...rest }) {
  const key = own("words");
  const [words, setWords] = useDraft(key, "");
  return html`<${Form} id="words" onSend=${() => giveAndSpend(written(words), { [key]: words })}>
    <${Field} label=${label} rows=${3} required value=${words} onValue=${setWords} ...${rest} />
    <div class="row"><${Button}>Add to the story<//>${children}</div>
  <//>`;
}

export const showTypedOrder = () =>
  showDialog("Type an order", ({ close }) => {
    const key = own("order");
    const [typed, setTyped] = useDraft(key, "");
    return html`<${Form} button="Do" onSend=${() => giveAndSpend(typed, { [key]: typed })} onSent=${close}>
      <${Field} label="An order, or help" required autocapitalize="off" value=${typed} onValue=${setTyped} />
    <//>`;
  });
