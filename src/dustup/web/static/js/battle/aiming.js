// A shot or a charge at one enemy, or a look at a blind, with its odds.
import { order } from "../game/orders.js";
import { whyNot } from "../game/session.js";
import { Button } from "../ui/button.js";
import { Bars } from "../ui/charts.js";
import { Select, Tick } from "../ui/forms.js";
import { html } from "../ui/html.js";
import { isSeated } from "../ui/key.js";
import { WithTerms } from "../ui/tips.js";
import { counted, percent } from "../ui/words.js";
import { battle, carryOut, select, tweak } from "./plan.js";
import { coversUpTo, Taps } from "./taps.js";

/** @import { Plan, Target, Unit } from "./plan.js" */

const COVERS = coversUpTo(4); // beyond the usual terrain, for a bunker

const BONUSES = [3, 2, 1, 0, -1, -2, -3].map((dice) => [
  String(dice),
  dice ? `${dice > 0 ? "+" : "−"}${counted(Math.abs(dice), "die", "dice")}` : "No bonus",
]);

/** @typedef {{ unit: Unit, target: Unit, plan: Plan }} Props */

/** @param {Props} props */
export function Aiming(props) {
  const { unit, target, plan } = props;
  const inches = plan.odds?.inches;
  return html`<h2 class="status">${unit.name} at ${target.name}${inches != null && html` <span class="hint">${inches} inches</span>`}</h2>
    <${target.marker ? Spotting : Attacking} ...${props} />`;
}

/** @param {Props} props */
function Spotting({ unit, target, plan: { odds } }) {
  const unseen = odds && !odds.spot && `${unit.name} cannot see it.`;
  return html`<div class="row choices">
      <${Button} class="primary" aria-label="Spot ${target.name}" whyNot=${unseen || whyNot("spot", unit.id)}
        onPress=${() => carryOut(order("spot", [unit.name, target.name]))}>Spot<//>
      <${Button} onPress=${() => select(unit)}>Back<//>
    </div>
    <${Odds} target=${target} odds=${odds} />
    <${GivesAway} unit=${unit} />`;
}

/** @param {{ unit: Unit }} props */
const GivesAway = ({ unit }) => unit.marker && html`<p class="hint">This reveals ${unit.name}.</p>`;

/** @param {Props} props */
function Attacking({ unit, target, plan: { odds, cover, tweaks } }) {
  const isReal = !battle().table.size;
  const ofAShot = {
    cover: isReal ? cover.dice : null,
    indirect: tweaks.indirect ? "yes" : null,
    bonus: tweaks.bonus || null,
  };
  /** @param {"shoot" | "charge"} verb */
  const attack = (verb) => async () => {
    const options = verb === "shoot" ? ofAShot : {};
    if (await carryOut(order(verb, [unit.name, target.name], options))) cover.set(null);
  };
  /** @param {Target["shot" | "charge"] | undefined} chance */
  const refusal = (chance) => chance && "why" in chance && chance.why;
  return html`${isReal && html`<${Taps} label="Its cover" of=${COVERS} value=${cover.dice} onValue=${cover.set} />`}
    <div class="row choices bottom">
      <${Button} class="primary" data-teaches="shoot" aria-label="Shoot ${target.name}" onPress=${attack("shoot")}
        whyNot=${whyNot("shoot", unit.id) || refusal(odds?.shot)}>Shoot<//>
      <${Button} aria-label="Charge ${target.name}" onPress=${attack("charge")}
        whyNot=${whyNot("charge", unit.id) || refusal(odds?.charge)}>Charge<//>
      <${Button} onPress=${() => select(unit)}>Back<//>
      ${
        !isSeated &&
        html`<${Select} class="bonus" aria-label="The umpire's bonus on the shot" choices=${BONUSES} value=${String(tweaks.bonus ?? 0)}
          onValue=${(/** @type {string} */ dice) => tweak({ bonus: Number(dice) })} />`
      }
      ${
        isReal &&
        unit.indirect &&
        html`<${Tick} label="Only a friend sees it" checked=${Boolean(tweaks.indirect)}
          onValue=${(/** @type {boolean} */ indirect) => tweak({ indirect })} />`
      }
    </div>
    <${Odds} target=${target} odds=${odds} />
    <${GivesAway} unit=${unit} />`;
}

/** @param {Api["PoolSize"]} pool */
function inWords({ dice, modifiers }) {
  const own = modifiers.reduce((rest, modifier) => rest - modifier.dice, dice);
  const extras = modifiers.map(
    (modifier) => ` ${modifier.dice < 0 ? "−" : "+"} ${Math.abs(modifier.dice)} ${modifier.name}`,
  );
  return `${counted(dice, "die", "dice")} (CE ${own}${extras.join("")})`;
}

/** @param {{ text: string }} props */
const Hint = ({ text }) => html`<p class="hint"><${WithTerms} text=${text} game="battle" /></p>`;

/** @param {{ target: Unit, odds?: Target }} props */
export function Odds({ target, odds }) {
  if (!odds) return null;
  const { shot, charge, spot } = odds;
  if (spot)
    return html`<${Bars} rows=${[{ label: "Revealed", value: spot }]} />
      <${Hint} text="To spot takes one action, and any success on Leader. A blind cannot be attacked." />`;
  const chargeOdds =
    "win" in charge &&
    html`<${Hint} text="A charge wins ${percent(charge.win)}, loses ${percent(charge.lose)}, balks ${percent(charge.balks)} and falls short ${percent(charge.escapes)}." />`;
  if ("why" in shot) return html`<p>${shot.why}</p>${chargeOdds}`;
  const rows = [
    { label: "Loses CE", value: shot.hit },
    ...(target.status === "pinned" ? [] : [{ label: "Ends pinned", value: shot.pinned }]),
    { label: "Routed", value: shot.routed },
    { label: "Destroyed", value: shot.destroyed },
  ];
  return html`<${Hint} text="${inWords(shot.attack)} against ${inWords(shot.defence)}" />
    ${shot.spotter && html`<${Hint} text="${shot.spotter} sees it, and calls the fire." />`}
    ${!shot.pierces && html`<${Hint} text="Small arms cannot pierce this vehicle: a hit only tests its Morale." />`}
    <${Bars} rows=${rows} />${chargeOdds}`;
}
