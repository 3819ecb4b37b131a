// The GM's side of seats: making a link, ending a seat, and what seats are allowed.
import { id, seating, view } from "../game/session.js";
import { api, useAnswer } from "../ui/api.js";
import { Button } from "../ui/button.js";
import { copy } from "../ui/clipboard.js";
import { confirm, showDialog } from "../ui/dialogs.js";
import { Field, Form, Select, Tick } from "../ui/forms.js";
import { html, useRef, useState } from "../ui/html.js";
import { listed } from "../ui/words.js";

/** @param {Api["SeatListed"]} seat */
const role = ({ plays }) => (plays.length ? `plays ${listed(plays)}` : "watches");

/** What a command looks like in the server's words. @param {string} text */
const withCode = (text) =>
  text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

/** @type {(title: string, what: string, text: string, about: string, warning?: string | null) => unknown} */
const showOnce = (title, what, text, about, warning) =>
  showDialog(title, ({ close }) => {
    const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
    const [status, setStatus] = useState("");
    const toClipboard = async () =>
      box.current &&
      setStatus((await copy(box.current)) ? "It is on the clipboard." : "It is selected: copy it.");
    return html`<p>${about} It is shown only now.</p>
      <textarea ref=${box} class="link" rows="3" readonly aria-label="The ${what}" value=${text} />
      ${warning && html`<ul class="remarks"><li>${withCode(warning)}</li></ul>`}
      <div class="row">
        <${Button} class="primary" autofocus onPress=${toClipboard}>Copy the ${what}<//>
        <${Button} onPress=${() => close()}>Done<//>
        <span class="hint" role="status">${status}</span>
      </div>`;
  });

const [CHARACTERS, NOBODY] = ["characters", "nobody"];

/** @param {{ onMade: () => void }} props */
function NewSeat({ onMade }) {
  const game = view.get();
  const cast = game.kind === "fight" ? game.table.characters.filter(({ gone }) => !gone) : [];
  const sides = game.table.sides.filter(
    (side) => game.kind === "fight" || !Object.hasOwn(game.computer, side),
  );
  const choices = [
    ...(cast.length ? [[CHARACTERS, "One or more characters"]] : []),
    ...sides.map((side, at) => [`${at}`, `The side ${side}`]),
    [NOBODY, "Nobody: a spectator or newcomer"],
  ];
  const [name, setName] = useState("");
  const [sort, setSort] = useState(choices[0][0]);
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const plays = sort === CHARACTERS ? ticked : sort === NOBODY ? [] : [sides[Number(sort)]];
  /** @param {Api["CharacterView"]} who */
  const tick = ({
    id,
    name,
    side,
  }) => html`<${Tick} key=${id} label="${name} (${side})" checked=${ticked.includes(name)}
    onValue=${(/** @type {boolean} */ on) => setTicked(on ? [...ticked, name] : ticked.filter((it) => it !== name))} />`;
  const make = async () => {
    const made = await api("post", "/games/{id}/seats", { id }, { name, plays });
    setName("");
    setTicked([]);
    onMade();
    const about = `${made.name} ${role(made)}. Send this privately: whoever has it has the seat.`;
    showOnce(`The link for ${made.name}`, "link", made.link, about, made.warning);
  };
  return html`<${Form} onSend=${make}>
    <h3>A new seat</h3>
    <div class="pair">
      <${Field} label="The player's name" required value=${name} onValue=${setName} />
      <${Select} label="Plays" choices=${choices} value=${sort} onValue=${setSort} />
    </div>
    ${sort === CHARACTERS && html`<div class="fields ticks" role="group" aria-label="Characters">${cast.map(tick)}</div>`}
    <div class="row">
      <${Button} class="primary" whyNot=${sort === CHARACTERS && !ticked.length && "Tick a character first."}>Make a link<//>
    </div>
  <//>`;
}

/** @param {{ choices: Api["ChoicesView"], onChosen: () => void }} props */
function Waiting({ choices, onChosen }) {
  const [wait, setWait] = useState(choices.wait ?? "");
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isNew = !choices.wait && choices.time_zone === "UTC";
  const [zone, setZone] = useState(isNew ? ownZone : choices.time_zone);
  const [unasked, setUnasked] = useState(choices.auto_defaults);
  const [status, setStatus] = useState("");
  const save = async () => {
    setStatus("");
    const chosen = { wait: wait.trim() || "off", time_zone: zone, auto_defaults: unasked };
    const now = (await api("patch", "/games/{id}/seats", { id }, chosen)).choices;
    setZone(now.time_zone);
    setStatus(
      now.wait ? `Players have ${now.wait} to answer.` : "Players have as long as they like.",
    );
    onChosen();
  };
  return html`<${Form} onSend=${save}>
    <h3>Absent players</h3>
    <div class="pair">
      <${Field} label="How long to wait" placeholder="For ever, or 2 days, 36h…" value=${wait} onValue=${setWait} />
      <${Field} label="Time zone in posts" required value=${zone} onValue=${setZone} />
    </div>
    <${Tick} label="After that, let standing orders and defaults answer without asking me" checked=${unasked} onValue=${setUnasked} />
    <div class="row"><${Button}>Set the wait<//><span class="hint" role="status">${status}</span></div>
  <//>`;
}

function Discord() {
  const [changes, setChanges] = useState(0);
  const { last } = useAnswer([changes], () => api("get", "/games/{id}/discord", { id }));
  const handOver = async () => {
    const { command, days } = await api("post", "/games/{id}/discord", { id });
    const about = `Whoever gives this in a channel, within ${days} days, is the GM there and sees every secret.`;
    showOnce("Hand the game to Discord", "command", command, about);
  };
  const recall = () =>
    api("delete", "/games/{id}/discord", { id }).finally(() => setChanges(changes + 1));
  return html`<h3>Discord</h3>
    <div class="row">
      ${last?.in_a_channel ? html`<${Button} onPress=${recall}>Take it back from its channel<//>` : html`<${Button} onPress=${handOver}>Hand it to a channel<//>`}
      <span class="hint">${withCode("The bot runs with `dustup discord`.")}</span>
    </div>`;
}

function Seats() {
  const { kind, revision } = view.use();
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const { last, refusal } = useAnswer([revision, seating.use(), changes], () =>
    api("get", "/games/{id}/seats", { id }),
  );
  /** @param {string} name */
  const end = async (name) => {
    const question = "Its link stops working at once, and what it has proposed is dropped.";
    if (!(await confirm(`End the seat of ${name}?`, question, "End it"))) return;
    await api("delete", "/games/{id}/seats/{name}", { id, name }).finally(changed);
  };
  /** @param {Api["SeatListed"]} seat */
  const item = (seat) => html`<li key=${seat.name}>
    <span><b>${seat.name}</b> ${role(seat)}.</span>
    <${Button} class="small" aria-label="End the seat of ${seat.name}" onPress=${() => end(seat.name)}>End<//>
  </li>`;
  /** @type {(choice: "typed_dice" | "answer_attacks", label: string) => Children} */
  const allow = (choice, label) =>
    html`<${Tick} label=${label} defaultChecked=${last?.choices[choice]}
      onValue=${(/** @type {boolean} */ on) => api("patch", "/games/{id}/seats", { id }, { [choice]: on }).finally(changed)} />`;
  return html`<p class="hint">
      A link lets a player give their own orders from their own phone, with no account.
      ${kind === "battle" && " If you play a side yourself, make a seat for it too."}
    </p>
    ${refusal && html`<p class="refusal" role="alert">${refusal.message}</p>`}
    <ul class="seats" aria-label="Seats">${last?.seats.map(item)}</ul>
    <${NewSeat} onMade=${changed} />
    ${
      last &&
      html`<fieldset>
        <legend>For every seat</legend>
        ${allow("typed_dice", "Players may type dice that they rolled elsewhere")}
        ${kind === "fight" && allow("answer_attacks", "Attacks on my characters wait for my defence")}
      </fieldset>
      <${Waiting} choices=${last.choices} onChosen=${changed} />`
    }
    ${kind === "fight" && html`<${Discord} />`}`;
}

export const showSeats = () => void showDialog("Players' seats", Seats);
