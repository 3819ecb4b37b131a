// Fields report every keystroke, so nothing waits on a blur that a press would then race.
import { Refusal } from "./api.js";
import { Button, useOnce } from "./button.js";
import { classes, html, useState } from "./html.js";

/** @typedef {Event & { currentTarget: HTMLInputElement }} Input */

/**
 * Its value is the text as typed, even for a number, so a blank one is never taken for the last.
 * With `rows` it is a textarea.
 * @param {{ label: Children, onValue: (text: string) => void, rows?: number, wide?: boolean, mistake?: string }} props
 */
export function Field({ label, onValue, wide, mistake, ...rest }) {
  return html`<label class=${classes(wide && "wide")}>
    <span>${label}</span>
    <${rest.rows ? "textarea" : "input"}
      autocomplete="off"
      aria-invalid=${mistake ? "true" : undefined}
      onInput=${(/** @type {Input} */ event) => onValue(event.currentTarget.value)}
      ...${rest}
    />
    ${mistake && html`<span class="mistake">${mistake}</span>`}
  </label>`;
}

/**
 * Each choice is a value, or a pair of a value and its label.
 * @param {{ label?: Children, choices: (string | [string, string])[], onValue: (value: string) => void }} props
 */
export function Select({ label, choices, onValue, ...rest }) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  const select = html`<select
    onChange=${(/** @type {Input} */ event) => onValue(event.currentTarget.value)}
    ...${rest}
  >
    ${pairs.map(([value, text]) => html`<option key=${value} value=${value}>${text}</option>`)}
  </select>`;
  return label ? html`<label><span>${label}</span>${select}</label>` : select;
}

/** @param {{ label: Children, onValue: (ticked: boolean) => void }} props */
export const Tick = ({ label, onValue, ...rest }) => html`<label class="tick">
  <input
    type="checkbox"
    onChange=${(/** @type {Input} */ event) => onValue(event.currentTarget.checked)}
    ...${rest}
  />${label}
</label>`;

/** A button that opens files. @param {{ children: Children, onFile: (file: File) => unknown }} props */
export function FileButton({ children, onFile, ...rest }) {
  /** @param {Input} event */
  const open = async ({ currentTarget: input }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    for (const file of files) await onFile(file);
  };
  return html`<label class="button">
    ${children}<input class="unseen" type="file" onChange=${open} ...${rest} />
  </label>`;
}

/**
 * It is sent once at a time. If that is refused it stays as it was typed, and says why.
 * `button` is the label of its button, if it needs only the one.
 * @param {{ onSend: () => unknown, onSent?: () => void, button?: string, children: Children }} props
 */
export function Form({ onSend, onSent, button, children, ...rest }) {
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const attempt = useOnce(async (/** @type {() => unknown} */ work) => {
    setRefusal(null);
    try {
      if ((await work()) !== false) onSent?.();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error);
    }
  });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    attempt(onSend);
  };
  const offer = refusal?.offer;
  const take = () => offer && attempt(offer.run);
  return html`<form class="stack" onSubmit=${submit} ...${rest}>
    ${children}
    ${button && html`<div class="row"><${Button} class="primary">${button}<//></div>`}
    ${
      refusal &&
      html`<p class="refusal" role="alert" ref=${bringIntoView}>
        ${refusal.message} ${offer && html`<${Button} class="small" onPress=${take}>${offer.label}<//>`}
      </p>`
    }
  </form>`;
}

/** @param {Element | null} element */
export const bringIntoView = (element) => void element?.scrollIntoView({ block: "nearest" });
