// The first screen: a game, a job, and any packs that are ready-made.

import { byId, element, radio, turns } from "./common.js";
import { refusalOf, share } from "./files.js";
import { message, notify } from "./notices.js";
import * as settings from "./settings.js";
import { forgetEverything, kept } from "./storage.js";
import { send } from "./transport.js";
import { helpFor, language, languageName, optionName, say } from "./words.js";
import * as work from "./work.js";

let browsed = null; // looking at another game's jobs changes nothing until one is chosen
let drawn = "";
let readiness;

export function chooseJob(game, job) {
  const left = settings.game();
  settings.choose(game, job);
  if (left !== game && settings.hasAnswersFor(left)) notify(say("notice.game_kept", { game: say(`game.${left}.title`) }), work.undo);
}

function packLinks(game, job) {
  const packs = (settings.site.packs ?? []).filter((each) => each.game === game && each.job === job);
  const spoken = packs.some((each) => each.language === language) ? language : packs[0]?.language;
  const links = packs.filter((each) => each.language === spoken).map(({ path, paper }) => {
    const name = optionName(game, "paper", paper);
    return element("a", { href: path, download: "", "aria-label": say("start.pack", { job: say(`job.${job}`), paper: name }) }, name);
  });
  if (!links.length) return [];
  const foreign = spoken === language ? [] : [element("span", {}, say("start.pack_language", { language: languageName(spoken, language) }))];
  return [element("p", { className: "packs" }, element("span", {}, say("start.packs")), ...links, ...foreign)];
}

function jobTile(game, job) {
  const picture = element("img", { src: `api/jobs/${game}/${job}.png`, alt: "" });
  const words = [element("strong", {}, say(`job.${job}`)), element("span", {}, helpFor(`job.${job}`))];
  const link = element("a", { href: "#kit", className: "job", onclick: () => chooseJob(game, job) }, element("div", {}, picture), ...words);
  return element("li", {}, link, ...packLinks(game, job));
}

function gameTile(game) {
  const picture = element("img", { src: `api/themes/${game}/classic.png`, alt: "" });
  const words = element("div", {}, element("strong", {}, say(`game.${game}.title`)), say(`game.${game}.about`));
  const browse = () => {
    browsed = game;
    showStart();
  };
  return radio("browsed", game, browse, picture, words);
}

export function showStart() {
  const { games, jobs } = settings.site;
  const game = browsed ?? settings.game();
  if (!drawn.startsWith(`${language} `)) byId("games").replaceChildren(...Object.keys(games).map(gameTile));
  if (drawn !== `${language} ${game}`) byId("jobs").replaceChildren(...Object.keys(jobs[game]).map((job) => jobTile(game, job)));
  drawn = `${language} ${game}`;
  byId("games").querySelector(`[value="${game}"]`).checked = true;
  byId("carry-on").hidden = byId("fresh").hidden = !work.state().begun;
  byId("under-way").textContent = say("start.under_way", { game: say(`game.${settings.game()}.title`), job: say(`job.${settings.job()}`) });
  showReadiness(readiness);
}

export function showReadiness(key) {
  readiness = key;
  byId("readiness").textContent = say(key) ?? "";
}

/** Its files are fetched first, so that the work never names one that the page lacks. */
async function openKit(tree, notice, isLatest = () => true) {
  const refusal = await share(tree);
  if (refusal || !isLatest()) return refusal?.errors;
  const replaces = work.state().begun;
  settings.open(tree);
  if (replaces) notify(notice, work.undo);
  location.hash = "#kit";
}

/** The config that `printkit serve` was given. A reload keeps what has been changed in it since. */
export async function openGiven() {
  const given = JSON.stringify(settings.site.settings);
  if (kept.read("given") === given && work.state().begun) return void (location.hash ||= "#kit");
  await openKit(settings.site.settings, say("notice.given"));
  kept.write("given", given);
}

const openingTurn = turns();

async function openChosen({ target }) {
  const [file] = target.files;
  if (!file) return;
  const isLatest = openingTurn();
  byId("config-problems").replaceChildren(element("p", {}, say("kit.reading")));
  const answer = refusalOf(file) ? { errors: refusalOf(file) } : await send("configs", file);
  const errors = answer.errors ?? (await openKit(answer.settings, say("notice.opened", { name: file.name }), isLatest));
  if (!isLatest()) return;
  target.value = "";
  byId("config-problems").replaceChildren(...(errors ?? []).map((each) => message(each.message)));
}

export function startStart() {
  byId("config").onchange = openChosen;
  byId("fresh").onclick = () => {
    settings.startAfresh();
    notify(say("notice.fresh"), work.undo);
  };
  byId("forget").onclick = async () => {
    if (!confirm(say("start.forget_sure"))) return;
    await forgetEverything();
    location.reload();
  };
}
