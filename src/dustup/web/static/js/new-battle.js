// Choosing a scenario, its commanders and its rules. Each choice lasts until it is changed.
import { GenerateButton } from "./editor/generator.js";
import { Picture } from "./table/picture.js";
import { sidesOf } from "./table/shapes.js";
import { api } from "./ui/api.js";
import { Button } from "./ui/button.js";
import { Commanders, computerOf, goToGame } from "./ui/commanders.js";
import { FileButton, Form } from "./ui/forms.js";
import { html, mount } from "./ui/html.js";
import { Settings } from "./ui/settings.js";
import { draft, useDraft } from "./ui/state.js";

/** @typedef {{ key: string, scenario: Api["Document"] }} Offered */

const OWN = "your file";
const SCENARIO = "new battle/scenario";

/** @param {{ builtIn: Offered[] }} props */
function NewBattle({ builtIn }) {
  const [file, setFile] = useDraft(
    "new battle/file",
    /** @type {Api["Document"] | false} */ (false),
  );
  const [key, setKey] = useDraft(SCENARIO, "");
  const [levels, setLevels] = useDraft("new battle/levels", ["", "regular"]);
  const [rules, setRules] = useDraft(
    "new battle/rules",
    /** @type {Record<string, string>} */ ({}),
  );
  const offered = file ? [...builtIn, { key: OWN, scenario: file }] : builtIn;
  const chosen = offered.find((each) => each.key === key) ?? offered[0];
  const { scenario } = chosen;
  const sides = sidesOf(scenario);
  const noComputer = whyNoComputer(scenario, rules);
  const computer = noComputer ? {} : computerOf(sides, levels);
  /** @param {string} side */
  const commanded = (side) =>
    `${side}: ${Object.hasOwn(computer, side) ? "the computer" : "a player"}`;

  /** @param {File} opened */
  const read = async (opened) => {
    setFile((await api("post", "/scenarios/read", {}, opened)).scenario);
    setKey(OWN);
  };
  const start = async () =>
    goToGame(await api("post", "/games/battle", {}, { scenario, rules, computer }));
  const changed = Object.keys(rules).length;
  return html`<h1>A new battle</h1>
    <${Form} id="setup" onSend=${start}>
      <fieldset class="panel">
        <legend><h2>1. Pick a scenario</h2></legend>
        <div class="scenarios">
          ${offered.map((each) => html`<${Card} key=${each.key} scenario=${each.scenario} checked=${each === chosen} onChange=${() => setKey(each.key)} />`)}
        </div>
        <div class="row">
          <${FileButton} accept=".toml" onFile=${read}>Open a scenario file<//><${GenerateButton} /><a href="/editor">or draw your own</a>
        </div>
      </fieldset>
      <section class="panel stack">
        <h2>2. Choose the commanders</h2>
        ${
          noComputer
            ? html`<p>Players command both sides. ${noComputer}</p>`
            : html`<${Commanders} sides=${sides} levels=${levels} onValue=${setLevels} />`
        }
        <details onInvalidCapture=${(/** @type {Event & { currentTarget: HTMLDetailsElement }} */ event) => (event.currentTarget.open = true)}>
          <summary>Rules and options ${changed > 0 && html`<span class="tag gold">${changed} changed</span>`}</summary>
          <div class="fields">
            <${Settings} game="battle" chosen=${rules} usual=${scenario.rules} onValue=${setRules} />
            <${Button} onPress=${() => setRules(null)} whyNot=${!changed && "No rule has been changed."}>Reset the rules<//>
          </div>
          <p><a href="/rules/battles" target="rules">What each of these does</a></p>
        </details>
      </section>
      <div class="panel start">
        <p><b>${scenario.name}</b><br /><span class="hint">${sides.map(commanded).join(" · ")}</span></p>
        <${Button} class="primary">Start the battle<//>
      </div>
    <//>`;
}

/** @type {(scenario: Api["Document"], rules: Record<string, string>) => string | false} */
function whyNoComputer({ table, rules: own }, rules) {
  const isFree = Boolean(table) && (rules.activation ?? own?.activation) === "free";
  return (
    isFree &&
    "On a map, the computer needs a rule that says whose go it is, and free activation has none."
  );
}

/** @param {{ scenario: Api["Document"] }} props */
function Card({ scenario, ...radio }) {
  const forces = sidesOf(scenario).map(
    (side) => `${scenario.unit?.filter((unit) => unit.side === side).length} ${side}`,
  );
  return html`<label class="scenario">
    ${scenario.table ? html`<${Picture} class="picture" scenario=${scenario} />` : html`<div class="picture">Your table, your figures</div>`}
    <span class="row"><input type="radio" name="scenario" ...${radio} /><b>${scenario.name}</b></span>
    <span>${scenario.description}</span>
    <span class="hint">${forces.join(" against ")} · ${scenario.turns} turns</span>
  </label>`;
}

const { scenarios } = await api("get", "/scenarios");
const builtIn = await Promise.all(
  scenarios.map(async ({ name }) => ({
    key: name,
    ...(await api("get", "/scenarios/{name}", { name })),
  })),
);
/** The smallest first, and those with no table last. @param {Offered} offered */
const rank = ({ scenario }) => (scenario.table ? (scenario.unit?.length ?? 0) : Number.MAX_VALUE);
// A link may name a scenario. It is then dropped, so that a reload keeps any later choice.
const named = location.hash.slice(1);
if (named) draft(SCENARIO, "").set(named);
history.replaceState(null, "", location.pathname);
mount(html`<${NewBattle} builtIn=${builtIn.sort((a, b) => rank(a) - rank(b))} />`);
if (named) document.querySelector(".scenario:has(:checked)")?.scrollIntoView({ block: "center" });
