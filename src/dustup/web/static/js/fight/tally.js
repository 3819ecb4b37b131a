// Who has what left, small enough to share a phone's screen with the next action.
import { Button } from "../ui/button.js";
import { classes, html } from "../ui/html.js";
import { tint } from "../ui/words.js";
import { showOrdersFor } from "./desk.js";
import { inUse, Sheet, Tags } from "./sheet.js";
import { combatant, fight, isAtTheTable, rating, sitsOut, teamOf } from "./table.js";

/** @param {{ who: import("./table.js").Character }} props */
function Line({ who }) {
  const team = teamOf(who.id);
  const colour = tint(fight().table.sides, who.side);
  const sheet = html`<div class=${colour}><div class="row"><${Tags} who=${who} /></div><${Sheet} who=${who} /></div>`;
  const acted = who.part === "standing" && combatant((team ?? who).id)?.acted;
  return html`<${Button} class=${classes(colour, who.part)} onPress=${() => void showOrdersFor(who.id, sheet)}>
    <span class="who">${who.name}</span>
    ${acted && html`<span role="img" aria-label="has acted">✓</span>`}
    ${who.part === "defeated" && html`<span class="unseen">defeated</span>`}
    <span class="left">
      ${who.cliches.map((cliche, at) => html`<span class=${classes(at === inUse(who) && "using")}>${rating(cliche)}</span>`)}
    </span>
  <//>`;
}

export function Tally() {
  const { characters, sides } = fight().table;
  const present = sides.flatMap((side) =>
    characters.filter((who) => who.side === side && !sitsOut(who) && isAtTheTable(who)),
  );
  return html`<section id="tally" aria-label="Dice left" data-teaches="cast">
    ${present.map((who) => html`<${Line} key=${who.id} who=${who} />`)}
  </section>`;
}
