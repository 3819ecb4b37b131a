// Writing a post, and marking it posted once all of it has been copied.
import { api, useAnswer } from "../ui/api.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialogs.js";
import { Field, Form, Select } from "../ui/forms.js";
import { html, useState, vocabulary } from "../ui/html.js";
import { notify } from "../ui/notices.js";
import { draft, useDraft } from "../ui/state.js";
import { Parts } from "./post-parts.js";
import { changeWording } from "./post-wording.js";
import { id, refresh, view } from "./session.js";

/** @typedef {{ since?: number, fight?: string, round?: string }} Which */

const FORMAT = /** @type {const} */ (["post-format", "bbcode"]);

/** @param {{ which: Which }} props */
function Post({ which }) {
  const [format, setFormat] = useDraft(...FORMAT);
  const [style, setStyle] = useDraft("post-style", "full");
  const [limit, setLimit] = useDraft(`post-limit/${format}`, "");
  const [rewordings, setRewordings] = useState(0);
  const [markedUpTo, setMarkedUpTo] = useState(0);
  const isNumber = /^\d{0,9}$/.test(limit);
  const { answer, refusal } = useAnswer(isNumber ? [format, style, limit, rewordings] : null, () =>
    api("get", "/games/{id}/post", { id, format, style, limit: limit || undefined, ...which }),
  );
  const isNew = which.since !== undefined;
  const isMarked = markedUpTo > 0 && markedUpTo >= (answer?.revision ?? 0);
  const mark = async () => {
    if (!answer || !isNew || isMarked) return;
    const { after, revision } = answer;
    await api("post", "/games/{id}/posted", { id }, { after, revision });
    setMarkedUpTo(revision);
    await refresh();
  };
  const reword = async () => (await changeWording(style)) && setRewordings(rewordings + 1);
  const usual = vocabulary.post_limits[format];
  return html`<div class="post-settings">
      <${Select} label="Format" choices=${Object.entries(vocabulary.formats)} value=${format} onValue=${setFormat} />
      <${Select} label="Style" choices=${Object.entries(vocabulary.styles)} value=${style} onValue=${setStyle} />
      <${Field} label="Longest post" inputmode="numeric" placeholder=${usual ?? "Any"} value=${limit}
        onValue=${setLimit} mistake=${!isNumber && "Give a whole number."} />
    </div>
    ${refusal && html`<p class="refusal" role="alert">${refusal.message}</p>`}
    ${answer && html`<${Parts} parts=${answer.parts} limit=${Number(limit) || usual} onCopied=${mark} />`}
    <div class="row spread">
      ${view.get().kind === "fight" && html`<${Button} class="small" onPress=${reword}>Change the wording<//>`}
      ${
        isNew &&
        (isMarked
          ? html`<p class="hint">Marked as posted: the next post starts here.</p>`
          : answer && html`<${Button} class="small" onPress=${mark}>Mark as posted<//>`)
      }
    </div>`;
}

/** @param {Which} which */
const offer = (which) => void showDialog("Ready to post", () => html`<${Post} which=${which} />`);

async function offerAgain() {
  const { after } = await api("get", "/games/{id}/post", { id, again: true });
  offer({ since: after });
}

/** Nothing is copied until this browser knows the forum's format. */
const askForFormat = () =>
  showDialog(
    "Where will you post it?",
    ({ close }) => html`<div class="row">
        ${Object.entries(vocabulary.formats).map(
          ([format, name]) =>
            html`<${Button} class=${format === FORMAT[1] ? "primary" : ""} onPress=${() => close(format)}>${name}<//>`,
        )}
      </div>
      <p class="hint">Most forums take BBCode; Discourse and Reddit take Markdown. Your choice is remembered, and can be changed with any post.</p>`,
  );

async function postWhatIsNew() {
  const format = draft(FORMAT[0], "");
  if (!format.get()) format.set((await askForFormat()) ?? null);
  if (!format.get()) return;
  const { posted, revision } = await api("get", "/games/{id}/revision", { id });
  if (posted < revision) return offer({ since: posted });
  notify("Nothing has happened since the last post.", {
    label: "Copy that again",
    run: offerAgain,
  });
}

export const PostButton = ({ children = "Copy what is new", ...rest }) =>
  html`<${Button} onPress=${postWhatIsNew} ...${rest}>${children}<//>`;

export const otherPosts = () =>
  showDialog("Write an earlier post", ({ close }) => {
    const { kind, posted } = view.use();
    const [fight, setFight] = useState("");
    const [round, setRound] = useState("");
    const send = async () => {
      const which = { fight: fight || undefined, round: round || undefined };
      await api("get", "/games/{id}/post", { id, ...which }); // a refusal belongs beside these fields
      close();
      offer(which);
    };
    const again = () => {
      close();
      return offerAgain();
    };
    const number = { type: "number", min: 1, placeholder: "All" };
    return html`<${Form} button="Write it" onSend=${send}>
      <${Button} onPress=${again} whyNot=${!posted && "Nothing has been posted yet."}>The last post again, as corrected<//>
      <div class="fields">
        ${kind === "fight" && html`<${Field} label="Fight" value=${fight} onValue=${setFight} ...${number} />`}
        <${Field} label=${kind === "fight" ? "Round" : "Turn"} value=${round} onValue=${setRound} ...${number} />
      </div>
    <//>`;
  });
