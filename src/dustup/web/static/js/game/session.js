// One open game: its latest view, and the orders given to it, which wait in line and are never lost.
import { api, listen, persistently, Refusal } from "../ui/api.js";
import { byId } from "../ui/html.js";
import { isSeated } from "../ui/key.js";
import { clearNotice, notify } from "../ui/notices.js";
import { draft, shared } from "../ui/state.js";
import { showAnswer } from "./prose.js";
import { askForRolls } from "./typed-dice.js";

/** A seat's page learns these from its key, before it loads this. */
const { game = location.pathname.split("/")[2], seat: seatName } = document.body.dataset;

export const id = Number(game);

/** The key of a draft that belongs to this game, and to any seat. @param {unknown[]} parts */
export const own = (...parts) =>
  [...(seatName ? ["seat", seatName] : []), "game", id, ...parts].join("/");

/** It is set before the page is first drawn. */
export const view = shared(/** @type {GameView} */ (/** @type {unknown} */ (null)));

/** The view that is next to be drawn, while the steps that led to it are acted out. */
export const coming = shared(/** @type {GameView | null} */ (null));

export const PUBLIC = "public";

/** The seat that the page looks from. Null is the GM's. */
export const seat = shared(/** @type {string | null} */ (null));

/** What a question about this game has in its address. */
export const asked = () => ({ id, seat: isSeated ? null : seat.get() });

/** Whether an order is ever this page's to give. @param {string} verb */
export const may = (verb) => view.get().seat?.verbs.includes(verb) ?? true;

/** It goes up when seats, their proposals or the GM's choices for them change. */
export const seating = shared(0);

export const ownDice = draft(own("own dice"), false);

export const mayTypeDice = () => view.get().seat?.choices.typed_dice ?? true;

/** @typedef {{ id: string, order: string, drafts: import("../ui/state.js").Drafts }} Unanswered */

/** A seat's order that the server has not answered. It outlasts the page, and keeps its id. */
export const unanswered = draft(own("unanswered"), /** @type {Unanswered[]} */ ([]));

/** The ids of those that this page has sent. */
export const sentFromHere = new Set();

/** @param {string} id */
export const forget = (id) => unanswered.set(unanswered.get().filter((each) => each.id !== id));

/** While it is, the computer is not asked for its orders. */
export const paused = shared(false);

/** @typedef {(news: Api["LogEntry"][], next: GameView, hurry: AbortSignal) => Promise<void>} Presenter */

/** @type {Presenter} */
let present = async () => {};
/** @type {(next: GameView) => string | null} */
let seatFor = () => null;
let hurry = new AbortController();
let line = Promise.resolve();
let waiting = 0;
let changedElsewhere = 0; // the revision to which another window last took the game

/**
 * Run some work after all that is ahead of it.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  waiting += 1;
  byId("main").ariaBusy = "true";
  const done = line.then(work).finally(() => {
    waiting -= 1;
    byId("main").ariaBusy = String(waiting > 0);
  });
  line = done.then(askTheComputer, () => {});
  return done;
}

/** One order at a time, so that an undo can get in between. */
function askTheComputer() {
  if (waiting || paused.get() || !view.get().computer_due || !may("auto")) return;
  nextReply();
}

/** One of the computer's orders, even while it is paused. */
export function nextReply() {
  hurry.abort();
  return inTurn(async () => accept((await api("post", "/games/{id}/reply", { id })).game));
}

/** @param {boolean} stop */
export function pause(stop) {
  paused.set(stop);
  askTheComputer();
}

/** The view to draw, which is asked for again if it calls for another seat. @param {GameView} next */
async function fromItsSeat(next) {
  const wanted = seatFor(next);
  return isSeated || wanted === seat.get()
    ? { next, wanted }
    : { next: await api("get", "/games/{id}", { id, seat: wanted }), wanted };
}

/** @param {GameView} latest */
async function accept(latest) {
  const { revision } = view.get();
  if (latest.revision < revision) return;
  const { next, wanted } = await fromItsSeat(latest);
  hurry = new AbortController();
  if (waiting > 1) hurry.abort();
  const news = next.log.filter((entry) => entry.step > revision);
  coming.set(next);
  if (news.length) await present(news, next, hurry.signal);
  seat.set(wanted);
  view.set(next);
  coming.set(null);
}

/**
 * A seat may be on a bad connection, and its orders are safe to send twice. The GM's are not.
 * @type {<T>(ask: (signal?: AbortSignal) => Promise<T>) => Promise<T>}
 */
const reliably = isSeated ? persistently : (ask) => ask();

export const refresh = () => inTurn(catchUp);

async function catchUp() {
  const next = await reliably((signal) => api("get", "/games/{id}", asked(), undefined, signal));
  if (next.revision > view.get().revision) changedElsewhere = next.revision;
  await accept(next);
}

/**
 * Resolves to whether it was carried out. It follows this page's own earlier orders, but is refused
 * if another window has moved the game on since the player last looked.
 * @param {string} order
 * @param {Unanswered["drafts"]} drafts that it was written from
 * @returns {Promise<boolean>}
 */
export function give(order, drafts = {}) {
  const seen = view.get().revision;
  const id = isSeated ? noteDown(order, drafts) : undefined;
  hurry.abort();
  return inTurn(async () => {
    const revision = changedElsewhere > seen ? seen : view.get().revision;
    /** @param {string[]} [rolls] */
    const send = (rolls) => {
      const body = { order, id, revision, dice: rolls?.join(" / "), every_roll: Boolean(rolls) };
      return reliably((signal) => api("post", "/games/{id}/orders", asked(), body, signal));
    };
    try {
      const first = await send(ownDice.get() && mayTypeDice() ? [] : undefined);
      const reply = "needs" in first ? await askForRolls(first, send) : first;
      if (!reply) return false;
      clearNotice();
      await accept(reply.game);
      tell(order, reply);
      return true;
    } catch (error) {
      if (error instanceof Refusal) await helpWith(error, order);
      throw error;
    } finally {
      if (id) forget(id);
    }
  });
}

/** The order's id. One that an earlier page left unanswered is the same order. @type {(order: string, drafts: Unanswered["drafts"]) => string} */
function noteDown(order, drafts) {
  const earlier = unanswered.get().find((it) => it.order === order && !sentFromHere.has(it.id));
  const id = earlier?.id ?? crypto.getRandomValues(new Uint32Array(4)).join("-"); // randomUUID needs HTTPS
  sentFromHere.add(id);
  forget(id);
  unanswered.set([...unanswered.get(), { id, order, drafts }]);
  return id;
}

/** What these are answered with is a proposal, which the page draws for itself. */
const PROPOSING = /^\s*(accept|decline|offer|fate|team|undo|redo|next|battle)\b/i;

/** @type {(order: string, reply: Api["CarriedOut"]) => void} */
function tell(order, { answer, repeated, game }) {
  if (repeated) notify("That had arrived already, and was carried out once.");
  else if (answer.length && !PROPOSING.test(order))
    showAnswer(order === "advise" ? "Advice" : order, answer, game.kind);
}

/** @type {(refusal: Refusal, order: string) => Promise<void>} */
async function helpWith(refusal, order) {
  if (refusal.status === 409) await catchUp();
  if (!refusal.wayOut) return;
  const { label, first, option } = refusal.wayOut;
  const run = async () => (first ? (await give(first)) && false : give(`${order} ${option}`));
  refusal.offer = { label, run };
}

/** Why the referee would refuse an order now, or null. @type {(verb: string, actor?: number | null) => string | null} */
export function whyNot(verb, actor = null) {
  const { actions, computer_due } = view.get();
  if (computer_due) return "It is the computer's go.";
  return actions.find((each) => each.verb === verb && each.actor === actor)?.why_not ?? null;
}

/**
 * Resolves once there is a view. `presenter` acts out new steps before their view is drawn.
 * `looker` says whose view it should be.
 * @param {Presenter} [presenter]
 * @param {typeof seatFor} [looker]
 */
export async function open(presenter = present, looker = seatFor) {
  [present, seatFor] = [presenter, looker];
  const { next, wanted } = await fromItsSeat(
    await reliably((signal) => api("get", "/games/{id}", asked(), undefined, signal)),
  );
  seat.set(wanted);
  view.set(next);
  listen("/games/{id}/changes", { id }, (/** @type {Api["Revision"] | null} */ now) =>
    inTurn(async () => {
      const { revision, name, posted } = view.get();
      const isAsDrawn =
        now?.name === name && now.posted === posted && now.seating === seating.get();
      if (!isAsDrawn || now.revision > revision) await catchUp();
      if (now) seating.set(now.seating);
    }),
  );
}
