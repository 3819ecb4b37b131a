// A number that is given by one tap, so that a phone beside a real table needs no keyboard.
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

/** @typedef {[value: number | null, label: string][]} Scale */

/** @type {(count: number, label: (n: number) => string) => Scale} */
export const scale = (count, label) => Array.from({ length: count + 1 }, (_, n) => [n, label(n)]);

/** @param {number} most */
export const coversUpTo = (most) => scale(most, (dice) => (dice ? `+${dice}` : "Open"));

/** @param {{ label: string, of: Scale, value: number | null, onValue: (value: number | null) => void }} props */
export const Taps = ({
  label,
  of,
  value,
  onValue,
}) => html`<div class="taps" role="group" aria-label=${label}>
  <b>${label}</b>
  ${of.map(
    ([each, words]) =>
      html`<${Button} repeats aria-pressed=${each === value} onPress=${() => onValue(each)}>${words}<//>`,
  )}
</div>`;
