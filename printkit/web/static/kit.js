// Your kit: the form, built from what Python describes.

import { startBuilding } from "./build.js";
import { classList, classSize } from "./class-list.js";
import { byId, element, offer } from "./common.js";
import { choice, control } from "./fields.js";
import { colors, ink, themes } from "./look.js";
import { showProblems } from "./problems.js";
import * as settings from "./settings.js";
import { chooseJob } from "./start.js";
import { groupsTip, oneSetTip, showPart, thriftTip } from "./tips.js";
import { lessons, oneLesson, onePupil, puzzleLength } from "./unit.js";
import { language, say } from "./words.js";

function kitLanguage(field) {
  const { parts, show } = choice(field);
  return { parts: language === "en" ? parts : [...parts, element("p", { className: "help" }, say("message.machine_made"))], show };
}

const OWN_CONTROLS = {
  language: kitLanguage,
  theme: themes,
  "art.colors": colors,
  "class.roster": classList,
  "class.size": classSize,
  "class.only": onePupil,
  "setups.par": puzzleLength,
  "unit.lessons": lessons,
  "unit.only": oneLesson,
};
const EXTRAS = { your_class: [oneSetTip, groupsTip], your_printer: [ink, thriftTip] };

let drawn = "";
let controls = []; // each has its `node`, and `show`, which brings it up to date
let about = null; // what the latest build made of the settings

function fieldsOf(group) {
  const made = group.fields.map((field) => control(field, OWN_CONTROLS[field.key]));
  made.push(...(EXTRAS[group.name] ?? []).map((extra) => extra()));
  controls.push(...made);
  return element("div", { className: "fields" }, ...made.map((each) => each.node));
}

function drawForm() {
  const { common, folded } = settings.site.forms[settings.game()];
  const open = [...byId("folded").querySelectorAll("[open]")].map((each) => each.id);
  const section = (group) => element("section", {}, element("h2", {}, say(`group.${group.name}`)), fieldsOf(group));
  const fold = (group) => {
    const id = `fold-${group.name}`;
    return element("details", { id, open: open.includes(id) }, element("summary", {}, say(`group.${group.name}`)), fieldsOf(group));
  };
  controls = [];
  byId("common").replaceChildren(...common.map(section));
  byId("folded").replaceChildren(...folded.map(fold));
}

/** What is being typed is left alone, unless the change came from elsewhere. */
function showControls(typing) {
  const ours = about?.resolved.game === settings.game() ? about : null;
  controls.forEach((each) => each.show(ours, typing));
}

export function showKit(key) {
  const [game, job] = [settings.game(), settings.job()];
  if (drawn !== `${language} ${game}`) {
    drawn = `${language} ${game}`;
    drawForm();
    showProblems();
  }
  const jobs = new Set([...Object.keys(settings.site.jobs[game]), ...(settings.hasSavedKit() ? [settings.SAVED] : []), job]);
  offer(byId("game"), Object.keys(settings.site.games).map((each) => [each, say(`game.${each}.title`)]), game);
  offer(byId("job"), [...jobs].map((each) => [each, say(`job.${each}`)]), job);
  showPart();
  showControls(Boolean(key));
}

export function startKit() {
  byId("settings").onsubmit = (event) => event.preventDefault();
  byId("game").onchange = byId("job").onchange = () => chooseJob(byId("game").value, byId("job").value);
  for (const skip of document.querySelectorAll("[data-goes-to]")) {
    skip.onclick = () => {
      byId(skip.dataset.goesTo).focus();
      byId(skip.dataset.goesTo).scrollIntoView();
    };
  }
  const onAbout = (news) => {
    about = news;
    showControls(true);
  };
  startBuilding(onAbout, () => showControls(true));
}
