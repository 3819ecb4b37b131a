// What the battle is about, how it is won, and the key to the table.
import { OwnDice } from "../game/frame.js";
import { AreaSwatch, Badge, Swatch } from "../table/pieces.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialogs.js";
import { html } from "../ui/html.js";
import { Term, WithTerms } from "../ui/tips.js";
import { battle } from "./plan.js";

export const Ways = () => html`<div class="ways">
  ${battle()
    .mission.split("\n")
    .map((line) => html`<p><${WithTerms} text=${line} game="battle" /></p>`)}
</div>`;

/** One of each sort. @template T @param {T[]} things @param {(thing: T) => string} sort */
const oneOfEach = (things, sort) => [...new Map(things.map((it) => [sort(it), it])).values()];

/** @param {Api["UnitView"]} unit */
const arms = ({ weapon, weapon_dice: dice, range, armor, vehicle, indirect }) =>
  [
    vehicle && "vehicle",
    weapon,
    dice && `+${dice} to shoot`,
    range !== null && `range ${range}`,
    indirect && "indirect",
    armor && `armor ${armor}`,
  ]
    .filter(Boolean)
    .join(", ");

/** @param {Api["TerrainView"]} piece */
const going = (piece) =>
  [
    piece.kind,
    piece.high && "high ground",
    piece.cover > 0 && `+${piece.cover} cover${piece.shields ? " just behind it" : ""}`,
    piece.blocks_sight && "blocks sight",
    !piece.passable && "impassable",
    piece.slow && "slow",
    piece.fast && "fast",
    !piece.vehicles && battle().table.units.some(({ vehicle }) => vehicle) && "no vehicles",
  ]
    .filter(Boolean)
    .join(", ");

function Key() {
  const { table, computer } = battle();
  const { sides, units, terrain } = table;
  const armed = units.filter(({ weapon, dummy }) => weapon && !dummy);
  const hqs = new Set(units.flatMap(({ hq }) => hq ?? []));
  /** @type {(sort: "zones" | "exits", words: string) => Children} */
  const areas = (sort, words) =>
    oneOfEach(table[sort], ({ side }) => side).map(
      (area) =>
        html`<li><${AreaSwatch} area=${area} sort=${sort} sides=${sides} />${words} for ${area.side}</li>`,
    );
  /** @param {Partial<Api["UnitView"]>} own */
  const badge = (own) =>
    html`<${Badge} unit=${{ side: sides[0], weapon: "rifle", armor: 0, ...own }} sides=${sides} />`;
  return html`<ul class="key" aria-label="The key">
    ${sides.map((side) => html`<li>${badge({ side })}${side}${side in computer && ": the computer"}</li>`)}
    <li><b class="badge">3·2</b><span><${Term} of="CE" /> 3, <${Term} of="Morale" /> 2</span></li>
    <li>${badge({ status: "pinned" })}<${Term} of="pinned" /></li>
    ${units.some(({ marker }) => marker) && html`<li>${badge({ marker: "1", weapon: null })}<${Term} of="blind" /></li>`}
    ${[...hqs].map((hq) => html`<li>${badge({ hq })}${hq} HQ</li>`)}
    ${oneOfEach(armed, arms).map((unit) => html`<li>${badge({ weapon: unit.weapon, armor: unit.armor, vehicle: unit.vehicle })}${arms(unit)}</li>`)}
    ${oneOfEach(terrain, going).map((piece) => html`<li><${Swatch} piece=${piece} />${going(piece)}</li>`)}
    ${table.stage === "deploying" && areas("zones", "zone")}${areas("exits", "exit")}
  </ul>`;
}

/** What to put on a real table. */
function Figures() {
  const { sides, units } = battle().table;
  /** @param {Api["UnitView"]} unit */
  const listed = (unit) => {
    const notes = [
      unit.dummy ? "dummy" : arms(unit),
      unit.marker !== unit.name && unit.marker && `as ${unit.marker}`,
      unit.status === "waiting" && `due in turn ${unit.arrives}`,
    ].filter(Boolean);
    return notes.length ? `${unit.name} (${notes.join(", ")})` : unit.name;
  };
  const inPlay = units.filter(({ standing, status }) => standing || status === "waiting");
  return sides.map(
    (side) =>
      html`<p><b>${side}:</b> ${
        inPlay
          .filter((it) => it.side === side)
          .map(listed)
          .join(", ") || "none left"
      }.</p>`,
  );
}

/** @param {string} leave the words of its button */
export const showMission = (leave) =>
  showDialog(
    battle().table.title,
    ({ close }) => html`<${Ways} />
      ${battle().table.size ? html`<${Key} />` : html`<${Figures} /><${OwnDice} />`}
      <div class="row leave"><${Button} class="primary" autofocus onPress=${() => close()}>${leave}<//></div>`,
  );
