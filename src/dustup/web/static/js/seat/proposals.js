// What waits for somebody's consent: fates, sheets, teams, and taking back a battle's order.
import { order } from "../game/orders.js";
import { give, id, own, refresh, seat, seating, view } from "../game/session.js";
import { api, useAnswer } from "../ui/api.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { isSeated } from "../ui/key.js";
import { useDraft } from "../ui/state.js";
import { listed } from "../ui/words.js";

/** @typedef {Api["ProposalView"]} Proposal */

/** Behind the curtain the GM's page looks from a side, which is told of no proposal. */
const isCurtained = () => !isSeated && seat.get() !== null;

/** @type {(verb: "accept" | "decline", proposal: Proposal) => Promise<unknown>} */
async function answer(verb, { number }) {
  const written = order(verb, [number]);
  if (!isCurtained()) return give(written);
  await api(
    "post",
    "/games/{id}/orders",
    { id },
    { order: written, revision: view.get().revision },
  );
  return refresh();
}

/** It stays until it is dismissed, so a player who was away still hears. @param {{ how: string, proposal: Proposal }} props */
function Ended({ how, proposal: { number, asks, text } }) {
  const [isDismissed, dismiss] = useDraft(own("ended", number), false);
  if (isDismissed) return null;
  return html`<section class="panel stack proposal" aria-label="${how}: ${asks}">
    <p><b>${how}:</b> ${asks}</p>
    ${text && html`<blockquote>${text}</blockquote>`}
    <div class="row"><${Button} onPress=${() => dismiss(true)}>OK<//></div>
  </section>`;
}

/** @param {{ proposal: Proposal }} props */
function Card({ proposal }) {
  const { asks, text, awaits, may_accept: mayAccept, why_not_yet: notYet } = proposal;
  const isOurs = proposal.seat === view.get().seat?.name;
  const awaited = listed(awaits.map((name) => (name === "gm" ? "the GM" : name)));
  const waits = (isSeated ? !mayAccept : !awaits.includes("gm")) && `It waits for ${awaited}.`;
  return html`<section class="panel stack proposal" aria-label=${asks}>
    <p><b>${asks}</b> <span class="hint">${notYet ?? waits}</span></p>
    ${text && html`<blockquote>${text}</blockquote>`}
    <div class="row">
      ${mayAccept && html`<${Button} class="primary" whyNot=${notYet} onPress=${() => answer("accept", proposal)}>Accept<//>`}
      <${Button} onPress=${() => answer("decline", proposal)}>${isOurs ? "Withdraw" : "Decline"}<//>
    </div>
  </section>`;
}

export function Proposals() {
  const { proposals, revision, seat: mine } = view.use();
  const changes = seating.use();
  const { answer: theGms } = useAnswer(isCurtained() && changes ? [revision, changes] : null, () =>
    api("get", "/games/{id}", { id }),
  );
  return html`<div id="proposals" class="stack" aria-live="polite">
    ${mine?.declined.map((it) => html`<${Ended} key=${it.number} how="Declined" proposal=${it} />`)}
    ${mine?.lapsed.map((it) => html`<${Ended} key=${it.number} how="Lapsed, as play moved on" proposal=${it} />`)}
    ${(theGms?.proposals ?? proposals).map((it) => html`<${Card} key=${it.number} proposal=${it} />`)}
  </div>`;
}
