// Terrain, objectives and counters as SVG, in the symbols and styles that the reports use too.
import { classes, html, useMemo, vocabulary } from "../ui/html.js";
import { points, translate } from "./shapes.js";

/** @import { Area, Arms, Flag, Piece, Spot, Unit } from "./shapes.js" */

const GRID = 6;

/** @param {string} kind */
const patternOf = (kind) => (vocabulary.kinds.includes(kind) ? kind : "other");

/** A file's piece may leave these to its kind. @param {Piece} piece */
const isHigh = ({ high, kind }) => high ?? kind === "hill";

/** Hills lie under everything, and bridges over their water. @param {Piece} piece */
const layerOf = (piece) => ((piece.bridges ?? piece.kind === "bridge") ? 1 : -isHigh(piece));

/** @type {(sides: string[], side: string) => number} */
const sideOf = (sides, side) => Math.max(0, sides.indexOf(side)) % 2;

/** Each polygon has its index as `data-terrain`. @param {{ size: Spot, terrain: Piece[] }} props */
export function Ground({ size: [width, depth], terrain }) {
  return useMemo(() => {
    /** @type {(length: number, line: (at: number) => string) => string} */
    const lines = (length, line) =>
      Array.from({ length: Math.ceil(length / GRID) - 1 }, (_, n) => line((n + 1) * GRID)).join("");
    const grid = lines(width, (x) => `M${x} 0V${depth}`) + lines(depth, (y) => `M0 ${y}H${width}`);
    const bottomFirst = [...terrain.entries()].sort(([, a], [, b]) => layerOf(a) - layerOf(b));
    return html`<rect class="felt" width=${width} height=${depth} />
      <path class="grid" d=${grid || undefined} />
      ${bottomFirst.map(
        ([index, piece]) =>
          html`<${Patch} key=${index} piece=${piece} data-terrain=${index} data-teaches="terrain-${index}" />`,
      )}`;
  }, [width, depth, terrain]);
}

/** @param {{ piece: Piece }} props */
function Patch({ piece, ...rest }) {
  const [pattern, corners] = [patternOf(piece.kind), points(piece.outline)];
  return html`${isHigh(piece) && html`<polygon class="slope" points=${corners} />`}
    <polygon class=${classes("ground", pattern, piece.slow && "slow", isHigh(piece) && "high")}
      fill="url(#ground-${pattern})" points=${corners} ...${rest}
    ><title>${piece.name} (${piece.kind})</title></polygon>`;
}

/** Each polygon has its index as `data-zone` or `data-exit`. @param {{ zones: Area[], exits: Area[], sides: string[] }} props */
export function Areas({ zones, exits, sides }) {
  /** @type {(sort: string) => (area: Area, index: number) => Children} */
  const drawn =
    (sort) =>
    ({ name, side, outline }, index) =>
      html`<polygon class="area ${sort === "exit" ? sort : "deployment"} side-${sideOf(sides, side)}"
        points=${points(outline)} ...${{ [`data-${sort}`]: index }}><title>${name} (${sort} for ${side})</title></polygon>`;
  return [...zones.map(drawn("zone")), ...exits.map(drawn("exit"))];
}

/** `scale` is how much larger than life. @param {{ objective: Flag & { at: Spot }, sides: string[], scale?: number }} props */
export function Objective({ objective: { at, radius, held_by }, sides, scale = 1, ...rest }) {
  const looks = classes("objective", held_by && `side-${sides.indexOf(held_by)}`);
  return html`<g class=${looks} transform=${translate(at)} ...${rest}>
    <circle class="zone" r=${radius} />
    <use class="flag" href="#flag" transform="scale(${scale})" />
  </g>`;
}

/** The frame tells the side, and the mark inside it the arm. @param {{ unit: Arms, sides: string[] }} props */
function Face({ unit: { side, weapon, armor, status, vehicle, hq, marker, dummy }, sides }) {
  const which = sideOf(sides, side);
  const arm = vocabulary.weapons.includes(weapon ?? "") ? weapon : "rifle";
  const isTruck = vehicle && !armor && arm === "rifle"; // the cross would make it infantry
  const arms = [!isTruck && arm, armor && "armor", vehicle && "wheels", hq].filter(Boolean);
  return html`<g class=${classes(`side-${which}`, marker && "hidden")}>
    <use class="frame" href="#frame-${which}" />
    ${
      marker && (dummy || weapon === null)
        ? html`<text class="number" transform="scale(.06)">${marker.split(" ").at(-1)}</text>`
        : arms.map((each) => html`<use class="arm ${each}" href="#arm-${each}" />`)
    }
    ${status === "pinned" && html`<use href="#pin" />`}
  </g>`;
}

/**
 * `looks` are classes: selected, ready, spent or ghost.
 * @param {{ unit: Unit & { at: Spot }, table: { sides: string[], base: number }, scale?: number, looks?: string }} props
 */
export const Counter = ({ unit, table, scale = 1, looks, ...rest }) =>
  html`<g class=${classes("counter", unit.status, looks)} transform=${translate(unit.at)} data-unit=${unit.id} ...${rest}>
    <title>${unit.name}</title>
    <circle class="base" r=${table.base / 2} />
    <g transform="scale(${scale})"><circle class="halo" r="0.78" /><${Face} unit=${unit} sides=${table.sides} /></g>
  </g>`;

/** A counter's face, to stand in a line of text. @param {{ unit: Arms, sides: string[] }} props */
export const Badge = (props) =>
  html`<svg class="wargame badge" viewBox="-.7 -.7 1.4 1.4" aria-hidden="true"><${Face} ...${props} /></svg>`;

// biome-ignore format: one line reads better
const SQUARE = [[0.3, 0.3], [2.1, 0.3], [2.1, 2.1], [0.3, 2.1]];

/** @param {{ children: Children }} props */
const Sample = ({ children }) =>
  html`<svg class="wargame badge" viewBox="0 0 2.4 2.4" aria-hidden="true">${children}</svg>`;

/** A patch of ground, likewise. @param {{ piece: Piece }} props */
export const Swatch = ({ piece }) =>
  html`<${Sample}><${Patch} piece=${{ ...piece, outline: SQUARE }} /><//>`;

/** And of a zone or an exit. @param {{ area: Area, sort: "zones" | "exits", sides: string[] }} props */
export const AreaSwatch = ({ area, sort, sides }) =>
  html`<${Sample}><${Areas} zones=${[]} exits=${[]} sides=${sides} ...${{ [sort]: [{ ...area, outline: SQUARE }] }} /><//>`;
