// The GM's own words for the sentences of a post.
import { api } from "../ui/api.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialogs.js";
import { Field, Form } from "../ui/forms.js";
import { html } from "../ui/html.js";
import { useDraft } from "../ui/state.js";
import { capitalised } from "../ui/words.js";
import { id, own } from "./session.js";

/** Resolves to true if the wording was saved. @param {string} style */
export async function changeWording(style) {
  const { phrases } = await api("get", "/games/{id}/wording", { id });
  return showDialog("The wording of posts", ({ close }) => {
    const [changes, setChanges] = useDraft(
      own("wording"),
      /** @type {Record<string, string>} */ ({}),
    );
    const save = async () => {
      await api("post", "/games/{id}/wording", { id }, { changes });
      setChanges(null);
      close(true);
    };
    /** @param {Api["PhraseView"]} phrase */
    const field = ({ name, words, usual, blanks }) => {
      const label = capitalised(name.replace("compact-", "").replaceAll("-", " "));
      const typed = changes[name] ?? words;
      const change = (/** @type {string} */ text) => setChanges({ ...changes, [name]: text });
      return html`<div class="phrase">
        <${Field} label=${label} rows=${usual.length > 45 ? 2 : 1} placeholder="Left out" value=${typed} onValue=${change} />
        <p class="hint">
          ${blanks.map((blank) => `{${blank}} `)}
          ${typed !== usual && html`<${Button} class="small" aria-label="Restore ${label}" onPress=${() => change(usual)}>Restore<//>`}
        </p>
      </div>`;
    };
    return html`<${Form} button="Save the wording" onSend=${save}>
      <p class="hint">
        Dustup fills in each {blank}. Words in [square brackets] are left out when a blank among them is
        empty. This game keeps your wording.
      </p>
      <div class="phrases stack">${phrases.filter(({ styles }) => styles.includes(style)).map(field)}</div>
    <//>`;
  });
}
