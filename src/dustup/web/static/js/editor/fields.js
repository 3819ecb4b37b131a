// Fields that each stand for one value in the file. Whatever is typed is kept, right or wrong.
import { Field, Select } from "../ui/forms.js";
import { html } from "../ui/html.js";
import { labelOf } from "../ui/words.js";
import { isOutline, valueAt, words } from "./sketch.js";

/** @import { Bench } from "./bench.js" */
/** @import { Path } from "./sketch.js" */
/** @typedef {{ bench: Bench, path: Path, label: Children }} Props */

/** A weapon or a kind, and its label. @type {(name: string) => [string, string]} */
export const named = (name) => [name, labelOf(name)];

/** @type {(bench: Bench, path: Path) => string} */
const mistakeAt = ({ draft }, path) =>
  draft.reading.mistakes.find((mistake) => String(mistake.path) === String(path))?.says ?? "";

/** @param {string} text */
const isNumber = (text) => /^\s*-?(\d{1,15}\.?\d*|\.\d+)\s*$/.test(text);

/** @param {string} text */
const asNumber = (text) => (isNumber(text) ? Number(text) : text);

/** A number that the file has in quotes is shown in them. @param {unknown} value */
const fromNumber = (value) =>
  typeof value === "string" && isNumber(value) ? `"${value}"` : words(value);

/**
 * A blank takes the key out of the file, unless it is only a `part` of the value.
 * @param {Props & { read?: (text: string) => unknown, show?: (value: unknown) => string, part?: number }} props
 */
export function Text({ bench, path, read = (text) => text, show = words, part, ...rest }) {
  const { draft, sketch } = bench;
  const field = JSON.stringify([...path, part]);
  /** @param {string} text */
  const type = (text) => {
    const value = text.trim() || part !== undefined ? read(text) : undefined;
    draft.change({ edits: [{ path, value }], run: field }, { field, text });
  };
  return html`<${Field} data-path=${String(path)} mistake=${mistakeAt(bench, path)} onValue=${type}
    value=${draft.typing?.field === field ? draft.typing.text : show(valueAt(sketch, path))} ...${rest} />`;
}

/** @param {Props} props */
export const Amount = (props) =>
  html`<${Text} inputmode="decimal" read=${asNumber} show=${fromNumber} ...${props} />`;

/** Two numbers that the file has as one value. @param {Omit<Props, "label"> & { labels: string[] }} props */
export function Pair({ bench, path, labels }) {
  const value = valueAt(bench.sketch, path);
  const parts = labels.map((_, part) => (Array.isArray(value) ? value[part] : null) ?? "");
  const mistake = mistakeAt(bench, path);
  return html`<div class="pair">
    ${labels.map(
      (label, part) => html`<${Amount} bench=${bench} path=${path} part=${part} label=${label}
        read=${(/** @type {string} */ text) => parts.with(part, asNumber(text))} show=${() => fromNumber(parts[part])}
        mistake="" aria-invalid=${mistake ? "true" : undefined} aria-description=${mistake || undefined} />`,
    )}
    ${mistake && html`<p class="mistake">${mistake}</p>`}
  </div>`;
}

/** @param {Props} props */
export function Corners(props) {
  /** @param {string} text */
  const read = (text) => {
    const corners = text
      .trim()
      .split(/(?<![,\s])\s+(?![,\s])/)
      .map((corner) => corner.split(",").map(asNumber));
    return isOutline(corners) ? corners : text;
  };
  /** @param {unknown} value */
  const show = (value) => (Array.isArray(value) ? value.join(" ") : words(value));
  return html`<${Text} wide read=${read} show=${show} ...${props} />`;
}

/**
 * The first choice is for when the file has none. Whatever else it has is shown too.
 * @param {Props & { choices: [unknown, string][] }} props
 */
export function Choice({ bench, path, label, choices }) {
  const given = valueAt(bench.sketch, path);
  const isPlainNo = given === false && choices[0][1] === "No";
  const now = isPlainNo ? undefined : given;
  const isKnown = now === undefined || choices.some(([value]) => value === now);
  const all = isKnown ? choices : [...choices, [now, words(now)]];
  const mistake = mistakeAt(bench, path);
  /** @param {string} index */
  const pick = (index) => bench.draft.change({ edits: [{ path, value: all[Number(index)][0] }] });
  return html`<div class="choice">
    <${Select} label=${label} data-path=${String(path)} choices=${all.map(([, text], n) => [String(n), text])}
      value=${String(
        Math.max(
          0,
          all.findIndex(([value]) => value === now),
        ),
      )} onValue=${pick}
      aria-invalid=${mistake ? "true" : undefined} aria-description=${mistake || undefined} />
    ${mistake && html`<p class="mistake">${mistake}</p>`}
  </div>`;
}
