// Checking the characters that were read, and dealing them into sides.
import { Button } from "../../ui/button.js";
import { showDialog } from "../../ui/dialogs.js";
import { Field, Form, Select, Tick } from "../../ui/forms.js";
import { html, useLayoutEffect, useState } from "../../ui/html.js";
import { Term } from "../../ui/tips.js";
import { choicesOf, deal, LEFT_OUT, sidesOf } from "./plan.js";
import { asText, Reading, Remarks, readSheet, useReading } from "./reading.js";

/** @typedef {import("./plan.js").Planning} Planning */
/** @typedef {import("./reading.js").Read} Read */
/** @typedef {Planning & { read: Api["Understood"] }} Dealing */

/** @param {Planning} props */
function Sides({ plan: { sides }, change }) {
  /** @type {(side: typeof sides[0], at: number) => Children} */
  const fields = (side, at) => {
    /** @param {Partial<typeof side>} edits */
    const edit = (edits) => change({ sides: sides.with(at, { ...side, ...edits }) });
    return html`<div data-teaches=${at === 1 ? "hide" : undefined}>
      <${Field} label="Side ${at + 1}" value=${side.name} onValue=${(/** @type {string} */ name) => edit({ name })} />
      <${Tick} label="Hide its dice in posts" checked=${side.hidden} onValue=${(/** @type {boolean} */ hidden) => edit({ hidden })} />
    </div>`;
  };
  const add = () =>
    change({ sides: [...sides, { name: `Side ${sides.length + 1}`, hidden: false }] });
  return html`<div class="fields">
    ${sides.map(fields)}
    <div><${Button} class="small" onPress=${add}>Add a side<//></div>
  </div>`;
}

/**
 * The paste in three: a character's own lines as they were written, and what is above and below.
 * @type {(sheet: string, characters: Read[], at: number) => string[]}
 */
function cutOut(sheet, characters, at) {
  const { lines, text = "" } = characters[at];
  if (!lines)
    return [
      `${asText(characters.slice(0, at))}\n\n`,
      text,
      `\n\n${asText(characters.slice(at + 1))}`,
    ];
  const all = sheet.split(/(?<=\r\n|\r(?!\n)|[\n\x85\u2028\u2029])/);
  const above = all.slice(0, lines[0] - 1).join("");
  const own = all
    .slice(lines[0] - 1, lines[1] ? lines[1] - 1 : undefined)
    .join("")
    .trimEnd();
  return [above, own, sheet.slice(above.length + own.length)];
}

/** Everybody stays on their side, whatever the correction. @type {(at: number, dealing: Dealing) => unknown} */
const correct = (at, { plan, change, read: { characters } }) =>
  showDialog(`Correct ${characters[at].name}`, ({ close }) => {
    const [above, own, below] = cutOut(plan.sheet, characters, at);
    const [text, setText] = useState(own);
    const sheet = above + text + below;
    const read = useReading(sheet);
    const send = async () => {
      const sides = sidesOf(characters, plan.dealt);
      const sideOf = new Map(characters.map(({ name }, place) => [name, sides[place]]));
      const mended = await readSheet(sheet);
      change({ sheet, dealt: mended.map((who) => deal(who, sideOf.get(who.name) ?? sides[at])) });
    };
    return html`<${Form} button="Correct" onSend=${send} onSent=${close}>
      <${Field} label="Name and clichés" rows=${7} spellcheck=${false} required value=${text} onValue=${setText} />
      <${Remarks} ...${read} notes=${[]} />
    <//>`;
  });

/** @param {Dealing} props */
export function Dealing({ plan, change, read }) {
  const { characters } = read;
  const sides = sidesOf(characters, plan.dealt);
  const chosen = choicesOf(characters, plan.dealt);
  // A choice takes its character's new name, so that it can go on to follow new clichés.
  useLayoutEffect(() => {
    const known = new Set(plan.dealt.map((each) => JSON.stringify(each)));
    const fresh = chosen.flatMap((each) => (each && !known.has(JSON.stringify(each)) ? each : []));
    if (fresh.length) change({ dealt: chosen.flatMap((each) => each ?? []) });
  }, [read]);
  const choices = [
    ...plan.sides.map(({ name }, at) => [`${at}`, name]),
    [`${LEFT_OUT}`, "Leave out"],
  ];
  /** @type {(who: Read, at: number) => Children} */
  const card = (who, at) => {
    /** @param {string} side */
    const move = (side) =>
      change({ dealt: chosen.with(at, deal(who, Number(side))).flatMap((each) => each ?? []) });
    return html`<li class="tint-${sides[at] % 4}">
      <${Reading} who=${who}>
        <div class="row">
          <${Button} class="small" aria-label="Correct ${who.name}" onPress=${() => void correct(at, { plan, change, read })}>Correct<//>
          <${Select} aria-label="Side of ${who.name}" choices=${choices} value=${`${sides[at]}`} onValue=${move} />
        </div>
      <//>
      ${plan.sides[sides[at]]?.hidden && html`<p class="hint"><${Term} of="Hidden" />: posts will not show these clichés or dice.</p>`}
    </li>`;
  };
  return html`<${Sides} plan=${plan} change=${change} />
    <ul id="understood" class="understood" data-teaches="understood">
      ${characters.length ? characters.map(card) : html`<li class="hint">Each character appears here as Dustup understands it.</li>`}
    </ul>`;
}
