// What the player has in mind: a unit, and an enemy in its sights or a spot that it might go to.
import { order } from "../game/orders.js";
import { asked, give, own, seat, view } from "../game/session.js";
import { rounded } from "../table/shapes.js";
import { api, useAnswer } from "../ui/api.js";
import { draft, shared, useDraft } from "../ui/state.js";

/** @import { Spot } from "../table/shapes.js" */
/** @typedef {Api["UnitView"]} Unit */
/** @typedef {Api["UnitPreview"]["targets"][number]} Target */
/** @typedef {{ verb: string, names: string[], options?: Record<string, string>, unit: import("../table/shapes.js").Unit }} Putting an order that lacks only its spot */
/** @typedef {{ bonus?: number, indirect?: boolean }} Tweaks to a shot */
/** @typedef {{ unit?: number, target?: number, goal?: Spot, putting?: Putting, tweaks?: Tweaks }} Chosen */
/** @typedef {ReturnType<typeof usePlan>} Plan */

/** Each seat has its own, as a blind's id depends on who looks. */
const key = () => own("plan", ...(seat.get() ? [seat.get()] : []));
const NOTHING = /** @type {Chosen} */ ({});
const chosen = {
  get: () => draft(key(), NOTHING).get(),
  set: (/** @type {Chosen | null} */ plan) => draft(key(), NOTHING).set(plan),
};

/** The id of the unit under the mouse. */
export const hovered = shared(/** @type {number | undefined} */ (undefined));

export const battle = () => /** @type {Api["BattleView"]} */ (view.get());

/** @type {(unit: Unit | undefined, verb: string) => boolean} */
export const can = (unit, verb) => Boolean(unit?.actions.includes(verb)) && !battle().computer_due;

/** A blind can be revealed at any time, so that does not make it its go. @param {Unit} unit */
export const isReady = (unit) => unit.actions.some((verb) => verb !== "reveal" && can(unit, verb));

/** On a real table, where the player speaks for it. @param {Unit} unit */
export const isTheComputers = ({ side, standing }) =>
  standing && !battle().table.size && Object.hasOwn(battle().computer, side);

/** Whether a spot on the table would mean anything for it. @param {Unit | undefined} unit */
export const canGo = (unit) => can(unit, "move") || can(unit, "deploy");

/** The unit that was picked, or else the one whose go is under way. */
export function selected() {
  const { table, active, computer_due } = battle();
  const underWay = computer_due ? undefined : table.units.find(({ name }) => name === active);
  return table.units[chosen.get().unit ?? -1] ?? underWay;
}

export const select = (/** @type {Unit | undefined} */ unit) =>
  chosen.set(unit ? { unit: unit.id } : null);
export const aimAt = (/** @type {Unit} */ enemy) =>
  chosen.set({ unit: selected()?.id, target: enemy.id });
export const propose = (/** @type {Spot} */ at) =>
  chosen.set({ unit: selected()?.id, goal: rounded(at), putting: chosen.get().putting });
export const tweak = (/** @type {Tweaks} */ changes) =>
  chosen.set({ ...chosen.get(), tweaks: { ...chosen.get().tweaks, ...changes } });
export const beginPutting = (/** @type {Putting} */ putting) =>
  chosen.set({ unit: selected()?.id, putting });

/** The umpire's, or else a deployment. @returns {Putting | undefined} */
function putting() {
  const unit = selected();
  const deploying = can(unit, "deploy") ? { verb: "deploy", names: [unit.name], unit } : undefined;
  return chosen.get().putting ?? deploying;
}

/** A pick of an enemy aims at it, if it is the selected unit's go. Any other pick selects. @param {Unit} unit */
export function pick(unit) {
  const mine = selected();
  if ((can(mine, "shoot") || can(mine, "spot")) && unit.standing && unit.side !== mine.side)
    aimAt(unit);
  else select(unit);
}

/** Give an order that ends the plan, unless another was begun meanwhile. @param {string} text */
export async function carryOut(text) {
  const plan = draft(key(), NOTHING); // the order may change the seat
  const before = plan.get();
  const done = await give(text);
  if (done && plan.get() === before) plan.set(null);
  return done;
}

/** @type {(unit: number, goal: Spot) => Promise<Api["RoutePreview"]>} */
const routeTo = (unit, [x, y]) =>
  api("get", "/games/{id}/units/{unit}/route", { ...asked(), unit, x, y });

/** Go to the spot last proposed. The route is asked for again, as its preview may lag. */
export async function confirmMove() {
  const [unit, { goal }, put] = [selected(), chosen.get(), putting()];
  if (!goal || moving) return;
  moving = true;
  try {
    if (put) {
      await carryOut(order(put.verb, [...put.names, String(goal)], put.options));
      if (put.verb === "deploy") select(unit); // to show what it sees from there
      return;
    }
    const { route } = await routeTo(unit.id, goal);
    if (route.length) await carryOut(`${order("move", [unit.name])} ${route.join(" ")}`);
  } finally {
    moving = false;
  }
}

let moving = false; // so that one press too many does not spend a second action

/** On a real table, each target has its own cover. @param {Unit | undefined} target */
function useCover(target) {
  const [dice, set] = useDraft(own("cover dice", selected()?.id, target?.id), 0);
  return { dice, set };
}

/** The plan, with what the server says of it. There is none unless `live`. @param {boolean} live */
export function usePlan(live) {
  const [{ target: targetId, goal: spot, tweaks = {} }] = useDraft(key(), NOTHING);
  const over = hovered.use();
  const { table, revision } = battle();
  const unit = live ? selected() : undefined;
  const put = live ? putting() : undefined;
  const goal = put || can(unit, "move") ? spot : undefined;
  /** @param {number | undefined} other */
  const enemy = (other = -1) => {
    const found = table.units[other];
    return unit?.standing && found?.standing && found.side !== unit.side ? found : undefined;
  };
  const target = enemy(targetId);
  const cover = useCover(target);
  const { answer: look } = useAnswer(
    unit?.standing
      ? { ...asked(), unit: unit.id, revision, cover: table.size ? null : cover.dice, ...tweaks }
      : null,
    ({ revision, ...question }) => api("get", "/games/{id}/units/{unit}", question),
  );
  const { last: route } = useAnswer(
    unit && goal && !put ? { unit: unit.id, goal, revision } : null,
    async (wanted) => ({ ...wanted, ...(await routeTo(wanted.unit, wanted.goal)) }),
  );
  const inSights = target ?? (goal ? undefined : enemy(over));
  const odds = look?.targets.find(({ name }) => name === inSights?.name);
  // While a counter is dragged, the route to a moment ago is better than none.
  const move = route?.unit === unit?.id && route?.revision === revision ? route : undefined;
  return { unit, look, target, inSights, odds, cover, tweaks, goal, move, put };
}

/** What the lesson may have something to say about. @param {Plan} plan */
export function doing({ unit, target, odds, goal, put }) {
  if (put) return undefined;
  if (goal) return "move";
  if (target) return odds?.shot.possible && can(unit, "shoot") ? "target" : undefined;
  if (can(unit, "regroup")) return "pinned";
  return can(unit, "move") ? "unit" : undefined;
}
