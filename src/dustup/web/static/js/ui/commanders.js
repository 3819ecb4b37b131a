// Who commands each side of a new battle: a player, or the computer at some level.
import { Select } from "./forms.js";
import { html, vocabulary } from "./html.js";

const CHOICES = [["", "A player"], ...vocabulary.levels.map((it) => [it, `Computer: ${it}`])];

/** A player's level is blank. @param {{ sides: string[], levels: string[], onValue: (levels: string[]) => void, onlyPlayers?: boolean }} props */
export const Commanders = ({ sides, levels, onValue, onlyPlayers }) => html`<div class="fields">
  ${sides.map(
    (
      side,
      at,
    ) => html`<${Select} label=${side} choices=${onlyPlayers ? CHOICES.slice(0, 1) : CHOICES}
      value=${levels[at]} onValue=${(/** @type {string} */ level) => onValue(levels.with(at, level))} />`,
  )}
</div>`;

/** As the server takes them. @type {(sides: string[], levels: string[]) => Record<string, string>} */
export const computerOf = (sides, levels) =>
  Object.fromEntries(sides.map((side, at) => [side, levels[at]]).filter(([, level]) => level));

/** It lasts until the page is left, so that a form starts only one game. @param {{ id: number }} game */
export async function goToGame({ id }) {
  location.assign(`/games/${id}`);
  await new Promise((left) => addEventListener("pagehide", left));
}
