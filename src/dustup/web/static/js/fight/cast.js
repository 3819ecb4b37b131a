// A card for each character and team, side by side.
import { Button } from "../ui/button.js";
import { Field } from "../ui/forms.js";
import { classes, html, useMemo, useState } from "../ui/html.js";
import { isSeated } from "../ui/key.js";
import { tint } from "../ui/words.js";
import { chooseAttacker, chooseTarget, useAttack } from "./choices.js";
import { showOrdersFor } from "./desk.js";
import { Sheet, Tags, tag } from "./sheet.js";
import {
  CROWD,
  character,
  combatant,
  fight,
  isAtTheTable,
  isSought,
  sitsOut,
  teamOf,
} from "./table.js";

/** @typedef {import("./table.js").Character} Character */
/** @typedef {Character | Api["Team"]} Who */
/** @typedef {ReturnType<typeof useAttack>} Attack */

/** @param {{ who: Who }} props */
const Menu = ({ who }) =>
  !isSeated &&
  html`<${Button} class="small" aria-label="Orders for ${who.name}" onPress=${() => void showOrdersFor(who.id)}>⋯<//>`;

/** @param {{ who: Who, attack: Attack }} props */
function Picks({ who, attack }) {
  if (!attack || isSeated) return null;
  const { attackers, attacker, foes, target } = attack;
  /** @type {(label: string, among: { id: number }[], chosen: { id: number }, choose: () => void) => Children} */
  const pick = (label, among, chosen, choose) =>
    among.some(({ id }) => id === who.id) &&
    html`<${Button} class="small" aria-label="${label}: ${who.name}" aria-pressed=${chosen.id === who.id}
      onPress=${choose}>${label}<//>`;
  return [
    pick("Attacker", attackers, attacker, () => chooseAttacker(who.id)),
    pick("Target", foes, target, () => chooseTarget(attacker, who.id)),
  ];
}

/** @param {Api["Team"]} team */
const vengeanceOf = (team) => [
  team.vengeance && tag("vengeance", "gold"),
  team.vengeance_owed && tag("vengeance next round", "gold", "vengeance"),
];

/** @param {Character} who */
const member = (who) => html`<div key=${who.id} class=${classes("member", who.part)}>
  <div class="row"><h3>${who.name}</h3><${Tags} who=${who} /><span class="push"><${Menu} who=${who} /></span></div>
  <${Sheet} who=${who} />
</div>`;

/** @param {{ who: Who, attack: Attack }} props */
function Card({ who, attack }) {
  const { over } = fight();
  const standing = combatant(who.id);
  const isTeam = "members" in who;
  // Every keystroke in a form draws the cards again, and their dice are most of the page.
  const body = useMemo(
    () => (isTeam ? who.members.map(character).map(member) : html`<${Sheet} who=${who} />`),
    [who],
  );
  const picked = [attack?.attacker.id, attack?.target.id].includes(who.id);
  return html`<article aria-label=${who.name}
    class=${classes("panel combatant", !standing && !over && "away", picked && "picked")}>
    <div class="row">
      <h3>${who.name}</h3>
      ${standing?.acted && tag("has acted")}
      ${isTeam ? [tag("team"), !over && vengeanceOf(who)] : html`<${Tags} who=${who} />`}
      <span class="row push"><${Picks} who=${who} attack=${attack} /><${Menu} who=${who} /></span>
    </div>
    ${body}
  </article>`;
}

export function Cast() {
  const characters = fight().table.characters.filter(isAtTheTable);
  const { sides } = fight().table;
  const attack = useAttack();
  const [sought, setSought] = useState("");
  const isCrowd = characters.length > CROWD;
  const found = characters
    .filter((who) => !isCrowd || isSought(who, sought))
    .sort((one, other) => Number(sitsOut(one)) - Number(sitsOut(other)));
  /** @param {string} side */
  const column = (side) => {
    const own = found.filter((who) => who.side === side).map((who) => teamOf(who.id) ?? who);
    if (!characters.some((who) => who.side === side)) return null;
    return html`<section key=${side} class=${classes("side stack", tint(sides, side))}>
      <h2>${side}</h2>
      ${[...new Set(own)].map((who) => html`<${Card} key=${who.id} who=${who} attack=${attack} />`)}
    </section>`;
  };
  return html`${isCrowd && html`<${Field} label="Find a character" type="search" value=${sought} onValue=${setSought} />`}
    <div id="sides" class=${classes("sides", isCrowd && "crowd")} data-teaches="cast">${sides.map(column)}</div>`;
}
