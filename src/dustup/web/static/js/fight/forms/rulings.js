// Every cliché at once, ticked if it fits this kind of fight.
import { order } from "../../game/orders.js";
import { RuleLink } from "../../game/prose.js";
import { own, view } from "../../game/session.js";
import { Button } from "../../ui/button.js";
import { showDialog } from "../../ui/dialogs.js";
import { Form, Tick } from "../../ui/forms.js";
import { html } from "../../ui/html.js";
import { useDraft } from "../../ui/state.js";
import { giveFrom } from "../sending.js";
import { fight } from "../table.js";
import { TITLES } from "./wording.js";

/** @param {import("../table.js").Character} who */
const clichesOf = (who) =>
  who.cliches
    .filter(({ loan }) => !loan)
    .map((cliche) => ({ ...cliche, key: `${who.name}: ${cliche.name}` }));

export const openRulings = () =>
  void showDialog(TITLES.rulings, ({ close }) => {
    view.use();
    const { characters, kinds } = fight().table;
    const key = own("rulings", ...kinds);
    const [ruled, setRuled] = useDraft(key, /** @type {Record<string, boolean>} */ ({}));
    const cast = characters.filter(({ gone }) => !gone);
    const every = cast.flatMap(clichesOf);
    /** @param {boolean} fits */
    const changedTo = (fits) =>
      every.flatMap((each) =>
        ruled[each.key] === fits && each.appropriate !== fits ? each.key : [],
      );
    const [appropriate, inappropriate] = [true, false].map(changedTo);
    const send = () =>
      appropriate.length + inappropriate.length === 0 ||
      giveFrom(order("rulings", [], { appropriate, inappropriate }), { [key]: ruled });
    /** @param {boolean} fits */
    const all = (fits) => setRuled(Object.fromEntries(every.map((each) => [each.key, fits])));
    /** @param {typeof every[0]} cliche */
    const tick = ({ key, name, appropriate }) =>
      html`<${Tick} key=${key} label=${name} checked=${ruled[key] ?? appropriate}
        onValue=${(/** @type {boolean} */ fits) => setRuled({ ...ruled, [key]: fits })} />`;
    return html`<${Form} button=${TITLES.rulings} onSend=${send} onSent=${close}>
      <p class="hint">Tick those that are appropriate to this fight${kinds.length > 0 && ` (${kinds.join(", ")})`}. <${RuleLink} rule="F1" /></p>
      <div class="row">
        <${Button} class="small" onPress=${() => all(true)}>Tick all<//>
        <${Button} class="small" onPress=${() => all(false)}>Tick none<//>
      </div>
      ${cast.map((who) => html`<fieldset key=${who.id}><legend>${who.name}</legend><div class="row">${clichesOf(who).map(tick)}</div></fieldset>`)}
    <//>`;
  });
