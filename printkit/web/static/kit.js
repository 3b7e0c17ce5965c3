// Make a kit: the form, built from what the server describes.

import { byId, element, send } from "./common.js";
import { control, spoken } from "./fields.js";
import { showProblems } from "./problems.js";
import { settingsChanged, showPages } from "./results.js";
import * as settings from "./settings.js";
import { followSettings, isUnit, startUnit } from "./unit.js";

// These are about the school, not the kit, so another preset or game leaves them alone.
const SCHOOL_KEYS = /^(paper|language|printer\.|class\.(?!only)|art\.logo)/;

let site;

function radio(name, value, checked, onchange, ...children) {
  const input = element("input", { type: "radio", name, value, checked, onchange });
  return element("label", {}, input, element("span", {}, ...children));
}

function currentGame() {
  const written = String(settings.get("game")).toLowerCase().replaceAll(/[^a-z]+/g, "-");
  return written in site.games ? written : Object.keys(site.games)[0];
}

/** The smallest first. */
function presetsOf(game) {
  const size = (name) => Boolean(site.presets[name].class) + Boolean(site.presets[name].unit);
  return Object.keys(site.presets).filter((name) => site.presets[name].game === game).sort((a, b) => size(a) - size(b));
}

function startFrom(tree, preset = "") {
  const keys = preset ? [...settings.chosen, "class.roster", "class.keep_groups", "class.name", "art.logo"] : [];
  const kept = keys.filter((key) => SCHOOL_KEYS.test(key)).map((key) => [key, settings.get(key)]);
  settings.replace(tree, kept.filter(([, value]) => value !== undefined));
  // What a saved config says of the school was chosen too.
  const printer = Object.keys(tree.printer ?? {}).map((name) => `printer.${name}`);
  if (!preset) ["paper", "language", ...printer].forEach((key) => settings.chosen.add(key));
  const game = currentGame();
  const { themes, common, folded } = site.forms[game];
  byId("games").querySelector(`[value="${game}"]`).checked = true;
  const names = ["", ...presetsOf(game)];
  byId("preset").replaceChildren(...names.map((name) => element("option", { value: name }, site.preset_titles[name] ?? "Choose…")));
  byId("preset").value = preset;
  byId("themes").replaceChildren(
    ...themes.map(({ name, description }) => {
      const picture = element("img", { src: `/api/themes/${game}/${name}.png`, alt: "", title: description });
      return radio("theme", name, false, () => settings.set("theme", name), picture, spoken(name));
    }),
  );
  const fields = (group) => element("div", { className: "fields" }, ...group.fields.map((field) => control(field)));
  byId("common").replaceChildren(...common.map((group) => element("section", {}, element("h2", {}, group.title), fields(group))));
  byId("folded").replaceChildren(...folded.map((group) => element("details", {}, element("summary", {}, group.title), fields(group))));
  markTheme();
  startUnit();
}

function markTheme() {
  const theme = settings.get("theme") ?? "classic";
  byId("themes").querySelectorAll("input").forEach((input) => (input.checked = input.value === theme));
}

/** A unit stays a unit. */
function chooseGame(game) {
  const names = presetsOf(game);
  const unit = isUnit() && names.find((name) => site.presets[name].unit);
  const preset = unit || names[0];
  startFrom(site.presets[preset], preset);
}

async function loadConfig({ target }) {
  if (!target.files[0]) return;
  const answer = await send("configs", target.files[0]);
  target.value = "";
  if (answer.errors) showProblems({ errors: answer.errors.map((each) => ({ ...each, key: "config" })) });
  else startFrom(answer.settings);
}

export function startKit(description) {
  site = description;
  byId("games").append(...Object.entries(site.games).map(([game, title]) => radio("game", game, false, () => chooseGame(game), title)));
  byId("views").append(...site.views.map((view, n) => radio("view", view, !n, () => showPages(0), view === "deck" ? "Card sheets" : spoken(view))));
  byId("settings").onsubmit = (event) => event.preventDefault();
  byId("preset").onchange = ({ target: { value } }) => value && startFrom(site.presets[value], value);
  byId("config").onchange = loadConfig;
  byId("grey").onchange = ({ target }) => byId("pictures").classList.toggle("grey", target.checked);
  byId("earlier").onclick = () => showPages(-2);
  byId("later").onclick = () => showPages(2);
  settings.onChange(settingsChanged);
  settings.onChange(markTheme);
  settings.onChange(followSettings);
  startFrom(site.settings);
}
