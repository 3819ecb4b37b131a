// A fight from a player's seat: what I am awaited for, my character, the story, and my words.
import { GameHead, Story } from "../game/frame.js";
import { order } from "../game/orders.js";
import { open, own, view, whyNot } from "../game/session.js";
import { Proposals } from "../seat/proposals.js";
import { Unanswered } from "../seat/unanswered.js";
import { Waits } from "../seat/waits.js";
import { Words } from "../seat/words.js";
import { Button } from "../ui/button.js";
import { Select } from "../ui/forms.js";
import { classes, html, mount, useLayoutEffect, useState } from "../ui/html.js";
import { useDraft } from "../ui/state.js";
import { tint } from "../ui/words.js";
import { Chances } from "./advice.js";
import { Cast } from "./cast.js";
import { openOrder, seatsOrders } from "./desk.js";
import { openOffer } from "./forms/offer.js";
import { TITLES } from "./forms/wording.js";
import { Next } from "./next.js";
import { Result } from "./result.js";
import { followUndos } from "./sending.js";
import { Sheet, Tags, tag } from "./sheet.js";
import { Stage } from "./stage.js";
import { character, fight, teamOf } from "./table.js";
import { Tally } from "./tally.js";

/** @typedef {{ seat: Api["SeatView"] }} Props */

/** @param {Props} props */
function Awaited({ seat: { name, awaited, characters } }) {
  const idle = characters.length ? `Nothing waits for you, ${name}` : `You are watching, ${name}`;
  // A proposal has a card of its own, just below.
  const owed = awaited.filter(({ owes }) => owes !== "answer").map(({ text }) => text);
  const lines = awaited.length ? owed : fight().awaited;
  const mayJoin = !characters.length && !fight().proposals.length;
  return html`<section id="awaited" class=${classes(awaited.length && "due")} aria-live="polite">
    <h2>${awaited.length ? `Your go, ${name}` : idle}</h2>
    ${lines.map((line) => html`<p>${line}</p>`)}
    ${mayJoin && html`<${Button} class="small" onPress=${() => openOffer()}>Join with a character<//>`}
  </section>`;
}

/** @param {{ who: import("./table.js").Character }} props */
function OwnCharacter({ who }) {
  const team = teamOf(who.id);
  /** @type {(verb: string, about: number) => Children} */
  const button = (verb, about) =>
    html`<${Button} key=${verb} onPress=${() => openOrder(verb, about)} whyNot=${whyNot(verb, about)}>${TITLES[verb]}<//>`;
  const orders = (/** @type {number} */ id) => seatsOrders(id).map((verb) => button(verb, id));
  return html`<article aria-label="Your character, ${who.name}" class="panel combatant ${tint(fight().table.sides, who.side)}">
    <div class="row"><h2>${who.name}</h2>${team && tag(`in ${team.name}`, "", "team")}<${Tags} who=${who} /></div>
    <${Sheet} who=${who} />
    <div class="fields orders-for">${orders(who.id)}${team && orders(team.id)}</div>
  </article>`;
}

/** @param {Props} props */
function OwnWords({ seat: { characters } }) {
  const [chosen, choose] = useDraft(own("speaker"), "");
  const names = characters.map(({ name }) => name);
  const speaker = names.includes(chosen) ? chosen : names[0];
  return html`<${Words} label="Your words" placeholder="What does ${speaker} say or do?"
    written=${(/** @type {string} */ words) => order("say", [speaker, words])}>
    ${names.length > 1 && html`<${Select} aria-label="Who speaks" choices=${names} value=${speaker} onValue=${choose} />`}
  <//>`;
}

/** They are costly, and would use up the seat's share of the app at every change. */
function ChancesIfAsked() {
  const { revision, over, has_odds: hasOdds } = fight();
  const [askedAt, setAskedAt] = useState(0);
  if (askedAt === revision) return html`<${Chances} />`;
  return (
    hasOdds && !over && html`<${Button} onPress=${() => setAskedAt(revision)}>Who is winning?<//>`
  );
}

function Page() {
  const { log, seat } = view.use();
  useLayoutEffect(() => followUndos(log), [log]);
  if (!seat) return null;
  const words = seat.characters.length > 0 && html`<${OwnWords} seat=${seat} />`;
  return html`<div id="game" class="player">
    <${GameHead} stage=${html`<${Stage} />`} menu=${[["Offer a new character", () => openOffer()]]} />
    <div class="stack">
      <${Awaited} seat=${seat} /><${Unanswered} /><${Waits} /><${Proposals} /><${Tally} /><${Result} /><${Next} />
      ${seat.characters.map(({ id }) => html`<${OwnCharacter} key=${id} who=${character(id)} />`)}
    </div>
    <${Story} words=${words} />
    <div class="stack"><${ChancesIfAsked} /><${Cast} /></div>
  </div>`;
}

await open();
mount(html`<${Page} />`);
