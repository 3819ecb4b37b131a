import { api, useAnswer } from "../ui/api.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialogs.js";
import { Field, Form } from "../ui/forms.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../ui/html.js";
import { isSeated } from "../ui/key.js";
import { useDraft } from "../ui/state.js";
import { mend } from "./mending.js";
import { order } from "./orders.js";
import { Paragraph, plainly } from "./prose.js";
import { asked, give, may, own, view } from "./session.js";

const PAGE = 200;

/** @type {(number: number, words: string) => unknown} */
export const reword = (number, words) =>
  showDialog("Correct the text", ({ close }) => {
    const [text, setText] = useDraft(own("reword", number), words);
    const done = () => {
      setText(null);
      close();
    };
    return html`<${Form} button="Correct" onSend=${() => give(order("reword", [number, text]))} onSent=${done}>
      <${Field} label="The dice stay as they are" rows=${5} required value=${text} onValue=${setText} />
    <//>`;
  });

/** @param {Api["LogEntry"]} entry */
function chapterOf({ fight, round }) {
  if (view.get().kind === "battle")
    return fight ? `Battle ${fight}, turn ${round}` : `Turn ${round}`;
  return fight ? `Fight ${fight}, round ${round}` : "Before the first fight";
}

export function Log() {
  const { log: recent, revision, posted, kind } = view.use();
  const [after, setAfter] = useState(/** @type {number | null} */ (null));
  const { last } = useAnswer(after === null ? null : { after, revision }, ({ after }) =>
    api("get", "/games/{id}/log", { ...asked(), after }),
  );
  const entries = last?.log ?? recent;
  const [openedAt] = useState(revision);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [entries.at(-1)?.step]);

  let chapter = "";
  /** @param {Api["LogEntry"]} entry */
  const item = (entry) => {
    const begins = ["start", "order"].includes(entry.does) && chapter !== chapterOf(entry);
    if (begins) chapter = chapterOf(entry);
    const looks = classes(
      "entry story",
      entry.undone && "undone",
      entry.step > openedAt && "fresh",
    );
    // An undo's detail is the order in the command line's words. A fight refills its form instead.
    const refilled = kind === "fight" && entry.does === "undo";
    const told = entry.sentences.filter(({ role }) => !refilled || role !== "detail");
    return html`<div key=${entry.step}>
      ${begins && html`<h3>${chapter}</h3>`}
      ${
        told.length > 0 &&
        html`<${Paragraph} class=${looks} sentences=${told} game=${kind} onReword=${!entry.undone && may("reword") && reword} />`
      }
      ${
        entry.mendable &&
        may("mend") &&
        html`<${Button} class="edit mend" aria-label="Mend a roll in step ${entry.step}" onPress=${() => mend(entry.step)}>Mend a roll<//>`
      }
      ${entry.step === posted && !isSeated && html`<p class="posted">Posted up to here</p>`}
    </div>`;
  };
  const earlier = () => setAfter(Math.max(0, entries[0].step - PAGE));
  return html`<div id="log" class="log" ref=${box} tabindex="0" role="region" aria-label="The log">
      ${entries[0].step > 1 && html`<${Button} class="small" onPress=${earlier}>Earlier<//>`}
      ${entries.map(item)}
    </div>
    <p class="unseen" aria-live="polite">${revision > openedAt && plainly(recent.at(-1)?.sentences ?? [])}</p>`;
}
