// B26: the computer's question about a real table, answered by taps. It opens as last answered.
import { order } from "../game/orders.js";
import { give, own } from "../game/session.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { useDraft } from "../ui/state.js";
import { tint } from "../ui/words.js";
import { battle } from "./plan.js";
import { coversUpTo, scale, Taps } from "./taps.js";

/** @import { Scale } from "./taps.js" */
/** @typedef {Api["Questionnaire"]} Asked */
/** @typedef {Api["EnemyAsked"]} Enemy */

const FARTHEST = 5; // moves, which stands for any more

/** @type {(asked: Asked, hq?: "no") => string} */
function answer({ unit, enemies, places, shelter }, hq) {
  const seen = enemies.filter(({ sight }) => sight);
  /** @param {(enemy: Enemy) => unknown} test */
  const those = (test) => seen.filter(test).map(({ name }) => name);
  return order("sees", [unit, ...those(({ sight }) => sight === "now")], {
    cover: seen.filter(({ cover }) => cover).map(({ name, cover }) => `${name}: ${cover}`),
    near: those(({ near, sight }) => near && sight === "now"),
    after: those(({ sight }) => sight === "after a move"),
    indirect: those(({ sight }) => sight === "by a friend"),
    shelter,
    hq,
    moves: places.filter(({ moves }) => moves !== null).map((it) => `${it.name}: ${it.moves}`),
  });
}

/** @param {{ enemy: Enemy, covers: Scale, indirect: boolean, change: (to: Partial<Enemy>) => void }} props */
function EnemyRow({ enemy: { name, sight, cover, near }, covers, indirect, change }) {
  /** @param {number | null} dice */
  const see = (dice) =>
    change(dice === null ? { sight: null, near: false } : { sight: sight ?? "now", cover: dice });
  /** @type {(how: Enemy["sight"], words: string) => Children} */
  const only = (how, words) => html`<${Button} repeats aria-pressed=${sight === how}
    onPress=${() => change({ sight: sight === how ? "now" : how, near: false })}>${words}<//>`;
  return html`<${Taps} label=${name} of=${[[null, "No"], ...covers]} value=${sight ? cover : null} onValue=${see} />
    ${
      sight &&
      html`<div class="taps more" role="group" aria-label="More of ${name}">
        <${Button} repeats aria-pressed=${near} onPress=${() => change({ near: !near, sight: "now" })}>In a charge<//>
        ${only("after a move", "After a move")} ${indirect && only("by a friend", "By a friend")}
      </div>`
    }`;
}

export function Question() {
  const { question, revision } = battle();
  return html`<${Answering} key=${revision} first=${question} />`;
}

/** @param {{ first: Asked }} props */
function Answering({ first }) {
  const { table, revision } = battle();
  const [kept, keep] = useDraft(own("answer"), { revision, asked: first });
  const asked = kept.revision === revision ? kept.asked : first;
  /** @param {Partial<Asked>} changes */
  const change = (changes) => keep({ revision, asked: { ...asked, ...changes } });
  /** @type {<T>(all: T[], at: number, to: Partial<T>) => T[]} */
  const altered = (all, at, to) => all.with(at, { ...all[at], ...to });
  const most = Math.max(
    asked.most_cover,
    asked.shelter ?? 0,
    ...asked.enemies.map((it) => it.cover),
  );
  const covers = coversUpTo(most);
  const distances = scale(FARTHEST, (n) => (n ? `${n}${n === FARTHEST ? "+" : ""}` : "On"));
  /** Its orders come at the top. @param {"no"} [hq] */
  const send = async (hq) => (await give(answer(asked, hq))) && scrollTo(0, 0);
  const unit = table.units.find(({ name }) => name === asked.unit);
  return html`<h2 class="status ${tint(table.sides, unit?.side ?? "")}">${asked.words}</h2>
    ${asked.enemies.map(
      (
        enemy,
        at,
      ) => html`<${EnemyRow} key=${enemy.name} enemy=${enemy} covers=${covers} indirect=${asked.indirect}
        change=${(/** @type {Partial<Enemy>} */ to) => change({ enemies: altered(asked.enemies, at, to) })} />`,
    )}
    <p class="hint">If you like: its own cover${asked.places.length ? ", and how many moves it is from each place" : ""}.</p>
    <${Taps} label="Its cover" of=${covers} value=${asked.shelter}
      onValue=${(/** @type {number} */ shelter) => change({ shelter })} />
    ${asked.places.map(
      (
        { name, moves },
        at,
      ) => html`<${Taps} key=${name} label=${name} of=${distances} value=${moves && Math.min(moves, FARTHEST)}
        onValue=${(/** @type {number} */ to) => change({ places: altered(asked.places, at, { moves: to }) })} />`,
    )}
    <div class="row answer">
      <${Button} class="primary" onPress=${() => send()}>
        ${asked.enemies.some(({ sight }) => sight) ? "That is what it sees" : "It sees no enemy"}
      <//>
      ${asked.needs_an_hq && html`<${Button} onPress=${() => send("no")}>The same, but no HQ sees it<//>`}
      ${unit?.marker && html`<${Button} onPress=${() => give(order("reveal", [unit.name]))}>It is seen<//>`}
    </div>`;
}
