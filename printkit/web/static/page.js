// Starts the page, and shows the tool that the address names.

import { rebuild } from "./build.js";
import { byId, offer, turns } from "./common.js";
import { tidy } from "./files.js";
import { showKit, startKit } from "./kit.js";
import { dismiss, showTrouble } from "./notices.js";
import { startRandomizer, visitRandomizer } from "./randomizer.js";
import * as settings from "./settings.js";
import { openGiven, showReadiness, showStart, startStart } from "./start.js";
import { whenRefused } from "./storage.js";
import { startStuckTable, visitStuckTable } from "./stuck.js";
import { useWorker } from "./transport.js";
import { fetchWords, language, languageName, say, useWords } from "./words.js";
import * as work from "./work.js";

const VISITS = { start() {}, kit: rebuild, randomizer: visitRandomizer, stuck: visitStuckTable };

function showTool(event) {
  const name = Object.keys(VISITS).find((each) => `#${each}` === location.hash) ?? "start";
  for (const tool of document.querySelectorAll("[data-tool]")) tool.hidden = tool.dataset.tool !== name;
  for (const link of document.querySelectorAll("nav a")) link.setAttribute("aria-current", link.hash === `#${name}` ? "page" : "false");
  document.body.dataset.showing = name;
  if (event) {
    document.querySelector(`[data-tool="${name}"] [tabindex="-1"]`).focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  VISITS[name]();
}

const wordsTurn = turns();

/** A language file of the person's own has no words for the page, which then stays as it is. */
async function followLanguage(first = false) {
  const chosen = String(settings.get("language") ?? "en").toLowerCase();
  const wanted = site.languages.includes(chosen) ? chosen : language;
  const isLatest = wordsTurn();
  if (!first && wanted === language) return;
  const words = await fetchWords(wanted).catch(() => null);
  if (!words || !isLatest()) return;
  useWords(wanted, words);
  showTrouble();
  show();
}

function show(key) {
  offer(byId("page-language"), site.languages.map((code) => [code, languageName(code, code)]), language);
  byId("machine-made").hidden = language === "en";
  byId("undo-work").setAttribute("aria-disabled", !work.canStep(-1));
  byId("redo-work").setAttribute("aria-disabled", !work.canStep(1));
  showStart();
  showKit(key);
  VISITS[document.body.dataset.showing]?.();
}

/** After Python, so that the two do not compete for a slow line. */
async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
  showReadiness("python.offline");
}

async function startPython() {
  showReadiness("python.loading");
  document.body.dataset.python = "loading";
  const started = await useWorker(site.runtime);
  showReadiness();
  document.body.dataset.python = started ? "ready" : "failed";
  if (started) keepForOffline().catch(() => {}); // a plain http host cannot have it, and works all the same
  else showTrouble("message.no_python");
}

const site = await (await fetch("api/start.json", { cache: "no-cache" })).json();
if (site.runtime) startPython();
settings.startSettings(site);
startStart();
startKit();
startRandomizer();
startStuckTable(Object.keys(site.games));
await followLanguage(true);
whenRefused(() => showTrouble("message.not_kept"));
work.onChange((key) => {
  dismiss();
  show(key);
  followLanguage();
});
byId("page-language").onchange = ({ target }) => settings.set("language", target.value);
byId("undo-work").onclick = work.undo;
byId("redo-work").onclick = () => work.step(1);
if (site.given) await openGiven();
addEventListener("hashchange", showTool);
showTool();
tidy(work.everyState);
