import { Button } from "./button.js";
import { Field, Form } from "./forms.js";
import { html, mount, useLayoutEffect, useRef, useState } from "./html.js";
import { shared } from "./state.js";

/** @typedef {(answer?: any) => void} Close */
/** @typedef {{ title: string, Content: (props: { close: Close }) => Children, close: Close }} Opened */

const opened = shared(/** @type {Opened[]} */ ([]));

/**
 * `Content` is a component, so it may keep state. Resolves to what it closes with.
 * @param {string} title
 * @param {Opened["Content"]} Content
 * @returns {Promise<any>}
 */
export function showDialog(title, Content) {
  return new Promise((resolve) => {
    /** @type {Close} */
    const close = (answer) => {
      opened.set(opened.get().filter((other) => other.close !== close));
      resolve(answer);
    };
    opened.set([...opened.get(), { title, Content, close }]);
  });
}

export function closeDialogs() {
  for (const { close } of opened.get()) close();
}

/** @type {(title: string, question: string, yes: string) => Promise<true | undefined>} */
export const confirm = (title, question, yes) =>
  showDialog(
    title,
    ({ close }) => html`<${Form} onSend=${() => close(true)}>
      <p>${question}</p>
      <div class="row">
        <${Button} class="primary">${yes}<//><${Button} onPress=${() => close()}>Cancel<//>
      </div>
    <//>`,
  );

/** If `rename` is refused, the dialog stays and says why. @type {(title: string, name: string, rename: (name: string) => unknown) => Promise<unknown>} */
export const askForName = (title, name, rename) =>
  showDialog(title, ({ close }) => {
    const [typed, setTyped] = useState(name);
    /** So that typing replaces the old name. @param {{ currentTarget: HTMLInputElement }} event */
    const selectAll = ({ currentTarget }) => currentTarget.select();
    return html`<${Form} button="Rename" onSend=${() => rename(typed)} onSent=${close}>
      <${Field} label="Name" required value=${typed} onValue=${setTyped} onFocus=${selectAll} />
    <//>`;
  });

/** @param {Opened} props */
function Dialog({ title, Content, close }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (element.current);
    dialog.showModal();
    const first = dialog.querySelector("[autofocus], input, select, textarea");
    /** @type {HTMLElement | null} */ (first)?.focus();
    return () => dialog.close(); // which gives the focus back
  }, []);
  return html`<dialog ref=${element} aria-label=${title} onClose=${() => close()}>
    <div class="stack">
      <div class="row spread">
        <h2>${title}</h2>
        <${Button} class="small" aria-label="Close" onPress=${() => close()}>✕<//>
      </div>
      <${Content} close=${close} />
    </div>
  </dialog>`;
}

const Dialogs = () => opened.use().map((each) => html`<${Dialog} key=${each} ...${each} />`);

mount(html`<${Dialogs} />`, "dialogs");
