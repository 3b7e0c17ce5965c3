// The randomizer and the stuck table.

import { ask, byId, element, message } from "./common.js";
import * as settings from "./settings.js";

const latest = new Map();

/** Draws a setup into a figure. Gives the server's answer, unless it failed or came too late. */
async function showTable(figure, problems, question) {
  latest.set(figure, question);
  const answer = await ask("table", { settings: settings.all(), ...question });
  if (latest.get(figure) !== question || refused(problems, answer)) return null;
  const caption = element("figcaption", {}, element("code", {}, answer.code), element("span", {}, answer.facts));
  byId(figure).replaceChildren(caption, element("img", { src: answer.picture.source, alt: `The table. ${answer.facts}` }));
  return answer;
}

function refused(problems, { errors }) {
  byId(problems).replaceChildren(...(errors ?? []).map((each) => message(each.key ? `${each.key}: ${each.message}` : each.message)));
  return Boolean(errors);
}

function startRandomizer() {
  const form = byId("deal");
  let code = null;
  const show = () => code && showTable("dealt", "deal-problems", { code, far_seat: form.elements.seat.value === "b" });
  form.onsubmit = async (event) => {
    event.preventDefault();
    const wishes = { par: byId("par").value, difficulty: byId("difficulty").value };
    byId("dealt").setAttribute("aria-busy", "true");
    const answer = await ask("randomize", { settings: settings.all(), ...wishes });
    if (!refused("deal-problems", answer)) {
      code = answer.code;
      await show();
    }
    byId("dealt").removeAttribute("aria-busy");
  };
  form.querySelector(".segments").onchange = show;
  byId("fill").onclick = () => byId("dealt").requestFullscreen();
}

function startStuckTable() {
  let [setup, hints, plays] = [null, 0, 0];
  const showHelp = () => {
    byId("help").hidden = !setup;
    if (!setup) return byId("found").replaceChildren();
    const given = setup.hints.slice(0, hints);
    byId("hints").replaceChildren(...given.flatMap(({ title, text }) => [element("dt", {}, title), element("dd", {}, text)]));
    byId("plays").replaceChildren(...setup.plays.slice(0, plays).map((play) => element("li", {}, play)));
    byId("hint").setAttribute("aria-disabled", hints === setup.hints.length);
    byId("back").setAttribute("aria-disabled", !plays);
    byId("next").setAttribute("aria-disabled", plays === setup.plays.length);
  };
  const step = (by) => {
    plays = Math.max(0, Math.min(setup.plays.length, plays + by));
    showHelp();
    showTable("found", "code-problems", { code: setup.code, plays });
  };
  byId("lookup").onsubmit = async (event) => {
    event.preventDefault();
    [setup, hints, plays] = [await showTable("found", "code-problems", { code: byId("code").value }), 0, 0];
    showHelp();
  };
  byId("hint").onclick = () => {
    hints = Math.min(setup.hints.length, hints + 1);
    showHelp();
  };
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
}

export function startTables() {
  startRandomizer();
  startStuckTable();
}
