// Starting, opening and putting away drafts. Each start is a new draft, so none replaces another.
import { api, Refusal, saveAs, useAnswer } from "../ui/api.js";
import { Button } from "../ui/button.js";
import { askForName, confirm, showDialog } from "../ui/dialogs.js";
import { FileButton } from "../ui/forms.js";
import { byId, html, useState } from "../ui/html.js";
import { complain, notify } from "../ui/notices.js";
import { when } from "../ui/words.js";
import { GenerateButton } from "./generator.js";
import { play, whyNotPlayable } from "./playing.js";
import { words } from "./sketch.js";

/** @import { OpenDraft } from "./draft.js" */

const LONGEST_NAME = 150; // that is made from a file's name or a title
const FORMER = "editor/scenario"; // where earlier versions kept their one draft

/** @param {{ id: number }} draft */
export const linkTo = ({ id }) => `/editor?draft=${id}`;

/** @param {Api["DraftListed"]} draft */
const goTo = (draft) => location.assign(linkTo(draft));

async function adoptFormerDraft() {
  const scenario = JSON.parse(localStorage.getItem(FORMER) ?? "null");
  if (!scenario) return;
  const title = words(scenario.name).trim().slice(0, LONGEST_NAME) || undefined;
  try {
    const { name } = await api("post", "/drafts", {}, { name: title, scenario });
    localStorage.removeItem(FORMER);
    notify(`The scenario that this browser kept is now the draft ${name}, saved with your games.`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(
      `This browser still keeps a scenario that could not be made a draft. ${error.message}`,
    );
  }
}

/** The draft that the link names, or else the last edited, or else a first one. */
export async function wantedDraft() {
  await adoptFormerDraft();
  const named = Number(new URLSearchParams(location.search).get("draft"));
  if (named) return named;
  return ((await api("get", "/drafts")).drafts[0] ?? (await api("post", "/drafts", {}, {}))).id;
}

/** @param {{ open?: OpenDraft }} props */
export function DraftList({ open }) {
  const [deletions, setDeletions] = useState(0);
  const { last } = useAnswer(deletions, () => api("get", "/drafts"));
  /** @param {Api["DraftListed"]} draft */
  async function remove({ id, name }) {
    const warning = "This cannot be undone. Battles that were started from it are not touched.";
    if (!(await confirm(`Delete ${name}?`, warning, "Delete it for good"))) return;
    await open?.settled();
    await api("delete", "/drafts/{id}", { id });
    if (id === open?.listed.id) return location.assign("/editor");
    setDeletions((count) => count + 1);
    byId("drafts").focus();
  }
  return html`<ul id="drafts" tabindex="-1">
    ${last?.drafts.map(
      (each) => html`<li key=${each.id} class="row">
        <span>
          <a href=${linkTo(each)}>${each.name}</a> ${each.id === open?.listed.id && html`<span class="tag">open</span>`}
          <br /><span class="hint">${when(each.edited_at)}</span>
        </span>
        <${Button} class="small" aria-label="Delete ${each.name}" onPress=${() => remove(each)}>Delete<//>
      </li>`,
    )}
  </ul>`;
}

function BuiltIn() {
  const { answer } = useAnswer(true, () => api("get", "/scenarios"));
  return html`<div class="menu">
    ${answer?.scenarios.map(
      ({ name, title, description }) => html`<${Button} class="built-in"
        onPress=${async () => goTo(await api("post", "/drafts", {}, { name: title, built_in: name }))}
      >${title}<span class="hint">${description}</span><//>`,
    )}
  </div>`;
}

export function Starts() {
  /** @param {File} file */
  const open = async (file) => {
    const name = file.name.replace(/(?<=.)\.toml$/i, "").slice(0, LONGEST_NAME);
    goTo(await api("post", "/drafts/open", { name }, file));
  };
  return html`<${Button} onPress=${async () => goTo(await api("post", "/drafts", {}, {}))}>New<//>
    <${Button} onPress=${() => showDialog("Start from a built-in scenario", BuiltIn)}>Start from…<//>
    <${GenerateButton} />
    <${FileButton} id="open" accept=".toml,.txt" onFile=${open}>Open a file<//>`;
}

/** From the page's own text, so that it works even when the server cannot save. @param {OpenDraft} draft */
async function saveFile(draft) {
  if (!draft.trouble) await draft.settled();
  saveAs(`${draft.listed.name}.toml`, new Blob([draft.reading.text], { type: "application/toml" }));
}

/** @param {{ draft: OpenDraft }} props */
export function Heading({ draft }) {
  const { name } = draft.listed;
  const state = draft.isSaved ? "Saved" : draft.trouble ? "Not saved" : "Saving…";
  return html`<div class="heading">
    <div class="row">
      <h1>${name}</h1>
      <${Button} class="small" aria-label="Rename the draft"
        onPress=${() => askForName("Rename the draft", name, (name) => draft.rename(name))}>Rename<//>
      <span id="saved" class="hint">${state}</span>
    </div>
    <div class="row">
      <${Button} onPress=${() => showDialog("Your drafts", () => html`<${DraftList} open=${draft} />`)}>Drafts<//>
      <${Starts} />
      <${Button} onPress=${() => saveFile(draft)}>Save a file<//>
      <${Button} class="primary" whyNot=${whyNotPlayable(draft)} onPress=${() => play(draft)}>Play it<//>
    </div>
    ${draft.trouble && html`<p class="refusal" role="alert">${draft.trouble} This browser keeps your changes meanwhile.</p>`}
  </div>`;
}
