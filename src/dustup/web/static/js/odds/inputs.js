// What a question asks for. Inputs with the same key share a value, so a party is typed once.
import { api, useAnswer } from "../ui/api.js";
import { Button } from "../ui/button.js";
import { Field, Select, Tick } from "../ui/forms.js";
import { html, useRef } from "../ui/html.js";
import { useDraft } from "../ui/state.js";
import { WithTerms } from "../ui/tips.js";
import { capitalised, labelOf } from "../ui/words.js";

/**
 * @typedef {object} Wanted
 * @property {"side" | "text" | "number" | "choice" | "tick" | "named"} kind
 * @property {string} key
 * @property {string} label
 * @property {string} usual
 * @property {number} [least]
 * @property {number} [most]
 * @property {[string, string][]} [choices]
 * @property {Record<string, number>} [dice] of each name, for one that is `named`
 */
/** @typedef {Record<string, string>} Typed */
/**
 * @typedef {object} Question
 * @property {string} title
 * @property {"fight" | "battle"} game
 * @property {string} [help]
 * @property {Wanted[]} inputs
 * @property {(typed: Typed, rules: Typed) => Promise<Children>} ask gives the answer, drawn
 */
/** @typedef {{ input: Wanted, value: string, onValue: (value: string) => void }} Props */

const OTHER = "other";

/** @type {(key: string, label: string, usual: number, least?: number) => Wanted} */
export const number = (key, label, usual, least = 1) => ({
  kind: "number",
  key,
  label,
  usual: String(usual),
  least,
});

/** @type {(inputs: Wanted[]) => [Typed, (key: string, value: string) => void]} */
export function useTyped(inputs) {
  const [kept, keep] = useDraft("odds/typed", /** @type {Typed} */ ({}));
  return [
    Object.fromEntries(inputs.map(({ key, usual }) => [key, kept[key] ?? usual])),
    (key, value) => keep({ ...kept, [key]: value }),
  ];
}

/** @type {(input: Wanted, value: string) => string | undefined} */
export function mistakeIn({ kind, least = 0, most = Infinity, dice = {} }, value) {
  if (kind === "choice" || kind === "tick" || Object.hasOwn(dice, value)) return;
  if (!value.trim()) return "This is blank.";
  if (kind === "side" || kind === "text") return;
  if (/^\s*\d+\s*$/.test(value) && Number(value) >= least && Number(value) <= most) return;
  return `Give a whole number from ${least} ${most < Infinity ? `to ${most}` : "up"}.`;
}

/** @param {Props} props */
export function Input(props) {
  const { input, value, onValue } = props;
  const label = html`<${WithTerms} text=${input.label} game="battle" />`;
  switch (input.kind) {
    case "side":
      return html`<${Side} ...${props} />`;
    case "named":
      return html`<${Named} ...${props} />`;
    case "choice":
      return html`<${Select} label=${input.label} choices=${input.choices} value=${value} onValue=${onValue} />`;
    case "tick":
      return html`<${Tick} label=${input.label} checked=${Boolean(value)}
        onValue=${(/** @type {boolean} */ ticked) => onValue(ticked ? "yes" : "")} />`;
    default:
      return html`<${Field} label=${label} value=${value} onValue=${onValue}
        inputmode=${input.kind === "number" ? "numeric" : undefined} mistake=${mistakeIn(input, value)} />`;
  }
}

/** It says how it was read, since a comma and a plus mean very different things. @param {Props} props */
function Side({ input, value, onValue }) {
  const { answer, refusal } = useAnswer(value.trim() ? { side: value } : null, (side) =>
    api("post", "/odds/side", {}, side),
  );
  const whole = useRef(/** @type {HTMLElement | null} */ (null));
  const team = answer?.as_a_team;
  const teamUp = () => {
    if (team) onValue(team);
    whole.current?.querySelector("input")?.focus();
  };
  return html`<div class="side" ref=${whole}>
    <${Field} label=${input.label} value=${value} onValue=${onValue} aria-invalid=${refusal ? "true" : undefined} />
    <p class=${team ? "apart" : "hint"} aria-live="polite">
      ${answer ? `${capitalised(answer.means)}.` : mistakeIn(input, value)}
      ${team && html`<${Button} class="small" onPress=${teamUp}>Make it a team: ${team}<//>`}
    </p>
  </div>`;
}

/** A weapon or a cover by its name, or else any number of dice. @param {Props} props */
function Named({ input, value, onValue }) {
  const { label, dice = {} } = input;
  const isNamed = Object.hasOwn(dice, value);
  const choices = Object.entries(dice).map(([name, count]) => [
    name,
    `${labelOf(name)} (+${count})`,
  ]);
  return html`<${Select} label=${label} choices=${[...choices, [OTHER, "Other…"]]} value=${isNamed ? value : OTHER}
      onValue=${(/** @type {string} */ name) => onValue(name === OTHER ? String(dice[value]) : name)} />
    ${
      !isNamed &&
      html`<${Field} label="${label} dice" inputmode="numeric" value=${value} onValue=${onValue}
        mistake=${mistakeIn(input, value)} />`
    }`;
}
