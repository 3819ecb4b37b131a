// The first page: a way into each game, and the saved games.
import { Picture } from "../table/picture.js";
import { api, useAnswer } from "../ui/api.js";
import { Button } from "../ui/button.js";
import { Die } from "../ui/dice.js";
import { html, mount } from "../ui/html.js";
import { SavedGames } from "./games.js";

async function startBattleLesson() {
  const { id } = await api("post", "/games/sample/{kind}", { kind: "battle" });
  location.assign(`/games/${id}#lesson`);
}

function Home() {
  const { answer: lesson } = useAnswer("lesson", (name) =>
    api("get", "/scenarios/{name}", { name }),
  );
  return html`<section class="welcome">
      <h1>You tell the story. Dustup keeps the rules.</h1>
      <p>Every roll recorded, every chance worked out, and an enemy when you have none.</p>
    </section>
    <div class="doors">
      <section class="panel door">
        <div class="door-art" aria-hidden="true">${[6, 3, 5, 2].map((face) => html`<${Die} face=${face} />`)}</div>
        <h2>Fights</h2>
        <p>Risus combat for a play-by-post group. Paste your players' posts and copy out a finished reply, or give each player a link.</p>
        <div class="row">
          <a class="button primary" href="/new/fight#lesson">Learn to run a fight</a>
          <a class="button" href="/new/fight">New fight</a>
        </div>
        <p class="hint">Or <a href="/odds">work out the odds</a> of a fight, or <a href="/rules/fights">look up a rule</a>.</p>
      </section>
      <section class="panel door">
        <div class="door-art" aria-hidden="true">
          ${lesson && html`<${Picture} scenario=${lesson.scenario} preserveAspectRatio="xMidYMid slice" />`}
        </div>
        <h2>Battles</h2>
        <p>World War Risus against the computer or a friend, on a table that measures for you or with your own figures.</p>
        <div class="row">
          <${Button} class="primary" onPress=${startBattleLesson}>Learn to play a battle<//>
          <a class="button" href="/new/battle">New battle</a>
        </div>
        <p class="hint">Or <a href="/new/battle#miniatures">use your own figures</a>, <a href="/new/campaign">fight a campaign</a> or <a href="/editor">draw a scenario</a>.</p>
      </section>
    </div>
    <${SavedGames} />`;
}

mount(html`<${Home} />`);
