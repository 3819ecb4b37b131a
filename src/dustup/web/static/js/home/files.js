// Games to and from files.
import { api, download } from "../ui/api.js";
import { showDialog } from "../ui/dialogs.js";
import { html } from "../ui/html.js";
import { notify } from "../ui/notices.js";
import { counted } from "../ui/words.js";

/** @param {Api["Listed"]} game */
export const offerExport = ({ id, name }) =>
  showDialog(
    `Export ${name}`,
    () => html`<a class="button" href="/api/games/${id}/export" download="">A secret copy, for you alone</a>
      <p class="hint">It holds the seed, so whoever reads it can foretell the dice.</p>
      <a class="button" href="/api/games/${id}/export?public=true" download="">A copy to share</a>
      <p class="hint">It has no seed. It is still the whole game, so it shows hidden foes.</p>
      <a class="button" href="/api/games/${id}/record" download="">The players' record</a>
      <p class="hint">Only the rolls, with no secrets. Anybody can check those that are unsealed.</p>`,
  );

export async function backUp() {
  const damaged = JSON.parse((await download("post", "/backup")).get("Dustup-Damaged") ?? "[]");
  const care = "The file holds seeds and secrets, so keep it to yourself.";
  if (!damaged.length) return notify(`Backed up every game and draft. ${care}`);
  const advice = "Keep your older backups and exports: only they can bring back what is damaged.";
  showLines("Backed up all but what is damaged", [...damaged, advice, care]);
}

/** @param {File} file */
export async function importFile(file) {
  if ((await file.slice(0, 6).text()) !== "SQLite")
    return notify(`Imported ${(await api("post", "/games/import", {}, file)).name}.`);
  const { games, deleted, drafts = [], left_out } = await api("post", "/backup/import", {}, file);
  const counts = [
    counted(games.length, "game"),
    ...(deleted.length ? [counted(deleted.length, "deleted game")] : []),
    ...(drafts.length ? [counted(drafts.length, "scenario draft")] : []),
  ];
  const news = `Imported ${new Intl.ListFormat("en-GB").format(counts)}.`;
  if (!left_out.length) return notify(news);
  showLines("Some were left out", [news, ...left_out]);
}

/** @type {(title: string, lines: string[]) => void} */
const showLines = (title, lines) =>
  void showDialog(title, () => lines.map((line) => html`<p>${line}</p>`));
