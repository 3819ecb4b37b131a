// From a draft to a battle.
import { api, Refusal } from "../ui/api.js";
import { Commanders, computerOf, goToGame } from "../ui/commanders.js";
import { showDialog } from "../ui/dialogs.js";
import { Form } from "../ui/forms.js";
import { html, useState } from "../ui/html.js";
import { nameOf, placeOf, sidesIn } from "./sketch.js";

/** @import { OpenDraft } from "./draft.js" */

/** @param {OpenDraft} draft */
export function whyNotPlayable({ waiting, reading: { scenario, sketch, mistakes } }) {
  if (waiting.length || scenario) return false;
  const place = placeOf(mistakes[0].path);
  return `Put ${place && sketch ? nameOf(sketch, place) : "this"} right first: ${mistakes[0].says}`;
}

/** The scenario with all that has been typed so far. @param {OpenDraft} draft */
export async function finished(draft) {
  await draft.settled();
  const { scenario, sketch, suits_the_computer } = draft.reading;
  if (!scenario || !sketch) throw new Refusal(whyNotPlayable(draft) || "It is not ready.", 422);
  return { scenario, sketch, suits_the_computer, sides: sidesIn(sketch) };
}

/** @param {OpenDraft} draft */
export async function play(draft) {
  const { scenario, sides, suits_the_computer } = await finished(draft);
  const suits = suits_the_computer || !scenario.table; // on a real table it has the player to ask
  showDialog("Who commands?", () => {
    const [levels, setLevels] = useState(["", suits ? "regular" : ""]);
    const computer = computerOf(sides, levels);
    const start = async () =>
      goToGame(await api("post", "/games/battle", {}, { scenario, computer }));
    return html`<${Form} button="Start the battle" onSend=${start}>
      <${Commanders} sides=${sides} levels=${levels} onValue=${setLevels} onlyPlayers=${!suits} />
    <//>`;
  });
}
