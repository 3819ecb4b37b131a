// Choosing a campaign and its commanders.
import { api, Refusal } from "./ui/api.js";
import { Button } from "./ui/button.js";
import { Commanders, computerOf, goToGame } from "./ui/commanders.js";
import { Form } from "./ui/forms.js";
import { html, mount } from "./ui/html.js";
import { useDraft } from "./ui/state.js";
import { counted } from "./ui/words.js";

/** @typedef {{ texts: Record<string, string>, listed: Api["CampaignListed"] }} Own */

/** @param {File} file */
async function textOf(file) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Refusal(
      `${file.name} is not UTF-8 text. Save it again with the encoding UTF-8.`,
      400,
    );
  }
}

/** @param {{ builtIn: Api["CampaignListed"][] }} props */
function NewCampaign({ builtIn }) {
  const [own, setOwn] = useDraft("new campaign/files", /** @type {Own | false} */ (false));
  const [key, setKey] = useDraft("new campaign/name", builtIn[0].name);
  const [levels, setLevels] = useDraft("new campaign/levels", ["", "regular"]);
  const offered = own ? [...builtIn, own.listed] : builtIn;
  const chosen = offered.find(({ name }) => name === key) ?? offered[0];

  /** @param {import("./ui/forms.js").Input} event */
  const read = async ({ currentTarget: input }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    const named = await Promise.all(files.map(async (file) => [file.name, await textOf(file)]));
    const texts = Object.fromEntries(named);
    setOwn({ texts, listed: await api("post", "/campaigns/read", {}, { campaign: texts }) });
    setKey("");
  };
  const start = async () => {
    const campaign = own && chosen === own.listed ? own.texts : chosen.name;
    const computer = computerOf(chosen.sides, levels);
    await goToGame(await api("post", "/games/campaign", {}, { campaign, computer }));
  };
  return html`<h1>A new campaign</h1>
    <${Form} id="setup" onSend=${start}>
      <fieldset class="panel">
        <legend><h2>1. Pick a campaign</h2></legend>
        <div class="scenarios">
          ${offered.map(
            (each) => html`<label class="scenario" key=${each.name}>
              <span class="row">
                <input type="radio" name="campaign" checked=${each === chosen} onChange=${() => setKey(each.name)} />
                <b>${each.title}</b>
              </span>
              <span>${each.description}</span>
              <span class="hint">${each.battles.join(" · ")}</span>
              <span class="hint">${counted(each.replacements, "replacement")} for each side after a battle</span>
            </label>`,
          )}
        </div>
        <div class="row">
          <label class="button">Open a campaign file<input class="unseen" type="file" accept=".toml" multiple onChange=${read} /></label>
          <span class="hint">Select it together with any scenario files that it names.</span>
        </div>
      </fieldset>
      <section class="panel stack">
        <h2>2. Choose the commanders</h2>
        <${Commanders} sides=${chosen.sides} levels=${levels} onValue=${setLevels} />
      </section>
      <div class="panel start">
        <p><b>${chosen.title}</b></p>
        <${Button} class="primary">Start the campaign<//>
      </div>
    <//>`;
}

mount(html`<${NewCampaign} builtIn=${(await api("get", "/campaigns")).campaigns} />`);
