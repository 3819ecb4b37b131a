// A sheet that a player offers the GM. It stays as typed, to be amended if it is declined.
import { order } from "../../game/orders.js";
import { give, own } from "../../game/session.js";
import { api, useAnswer } from "../../ui/api.js";
import { showDialog } from "../../ui/dialogs.js";
import { Field, Form, Select } from "../../ui/forms.js";
import { html } from "../../ui/html.js";
import { useDraft } from "../../ui/state.js";
import { Reading } from "../setup/reading.js";
import { character, fight } from "../table.js";

/** @param {{ text: string, name?: string }} props */
function Preview({ text, name }) {
  const { last } = useAnswer(text.trim() ? text : null, () =>
    api("post", "/sheets/offer", {}, { text }),
  );
  if (!last) return null;
  if ("refusal" in last) return html`<ul class="remarks"><li>${last.refusal}</li></ul>`;
  const who = { ...last, name: name ?? (last.name || "No name yet"), squad: false };
  return html`<ul class="understood"><li><${Reading} who=${who} /></li></ul>`;
}

/** Without `about`, it is a newcomer's. @param {number} [about] */
export function openOffer(about) {
  const who = about === undefined ? undefined : character(about);
  showDialog(who ? `A new sheet for ${who.name}` : "Offer a new character", ({ close }) => {
    const { table, seat } = fight();
    const [sheet, setSheet] = useDraft(own("offer", about, who?.sheet), who?.sheet ?? "");
    const usual = character(seat?.characters[0]?.id ?? 0)?.side ?? "";
    const [side, setSide] = useDraft(own("offer", "side"), usual);
    const send = () => give(order("offer", [sheet], who ? { for: who.name } : { side }));
    const sent = () => {
      close();
      scrollTo(0, 0);
    };
    return html`<${Form} button="Offer it to the GM" onSend=${send} onSent=${sent}>
      <p class="hint">Nothing changes until the GM accepts it.</p>
      <${Field} label=${who ? "Clichés, at full strength" : "Name and clichés"} rows=${5} required
        placeholder="Name: Poet (4), Cook (3)" value=${sheet} onValue=${setSheet} />
      <div aria-live="polite"><${Preview} text=${sheet} name=${who?.name} /></div>
      ${!who && html`<${Select} label="Side" choices=${table.sides} value=${side} onValue=${setSide} />`}
    <//>`;
  });
}
