// The randomizer: a proved setup, to project.

import { ask, byId, element, message } from "./common.js";
import * as settings from "./settings.js";

let code = null;
let latest, latestWishes; // the only questions whose answers are still wanted

function refused({ errors }) {
  const messages = (errors ?? []).map((each) => message(each.key ? `${each.key}: ${each.message}` : each.message));
  byId("deal-problems").replaceChildren(...messages);
  return Boolean(errors);
}

async function showTable() {
  if (!code) return;
  const question = (latest = { code, far_seat: byId("deal").elements.seat.value === "b" });
  const answer = await ask("table", { settings: settings.all(), ...question });
  if (latest !== question || refused(answer)) return;
  const caption = element("figcaption", {}, element("code", {}, answer.code), element("span", {}, answer.facts));
  byId("dealt").replaceChildren(caption, element("img", { src: answer.picture.source, alt: `The table. ${answer.facts}` }));
}

async function deal(event) {
  event.preventDefault();
  const wishes = (latestWishes = { par: byId("par").value, difficulty: byId("difficulty").value });
  byId("dealt").setAttribute("aria-busy", "true");
  const answer = await ask("randomize", { settings: settings.all(), ...wishes });
  if (latestWishes !== wishes) return;
  if (!refused(answer)) {
    code = answer.code;
    await showTable();
  }
  byId("dealt").removeAttribute("aria-busy");
}

/** A setup of another game, or for other players or cards, is of no use: the next visit deals anew. */
function forgetSetup(key) {
  if (key && !/^(play|deck)\./.test(key)) return;
  [code, latest] = [null, null];
  byId("dealt").replaceChildren();
}

export function startRandomizer() {
  byId("deal").onsubmit = deal;
  byId("deal").querySelector(".segments").onchange = showTable;
  byId("fill").onclick = () => byId("dealt").requestFullscreen();
  settings.onChange(forgetSetup);
}
