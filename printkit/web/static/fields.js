// A control for each kind of field. A kind gives its `parts`, and `show`, which brings them up to date.

import { baseName, button, element, offer } from "./common.js";
import { ordered } from "./direction.js";
import { keep, refusalOf } from "./files.js";
import { message } from "./notices.js";
import * as settings from "./settings.js";
import { cardName, fieldHelp, fieldLabel, optionName, say } from "./words.js";

export function written(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.map(written).join(", ") : String(value?.file ?? value ?? "");
}

/** A default can follow another setting. The last build tells it, unless that build was given a value. */
function usual({ key, default: fixed }, about) {
  return written((settings.valueIn(about?.asked, key) === undefined ? settings.valueIn(about?.resolved, key) : null) ?? fixed);
}

const named = (field, value) => optionName(settings.game(), field.key, value);

export function choice(field, choices = () => field.options.map(written).map((each) => [each, named(field, each)])) {
  const select = element("select", { id: field.key, onchange: () => settings.set(field.key, select.value) });
  const show = (about) => {
    const names = new Map([...(field.default === null ? [["", say("kit.usual")]] : []), ...choices(about)]);
    const current = written(settings.get(field.key) ?? (names.has("") ? "" : usual(field, about)));
    // What is set stays on offer even if it is wrong, so that its problem can be seen and mended.
    if (!names.has(current)) names.set(current, named(field, current));
    offer(select, [...names], current);
  };
  return { parts: [select], show };
}

export function text(field) {
  const input = element("input", { id: field.key, autocomplete: "off", oninput: () => settings.set(field.key, input.value, true) });
  const list = element("datalist", { id: `${field.key}-list` }, ...(field.options ?? []).map((value) => element("option", { value })));
  if (field.options?.length) input.setAttribute("list", list.id);
  const show = (about, typing) => {
    if (!typing || input !== document.activeElement) input.value = written(settings.get(field.key));
    if (!input.value) input.placeholder = ordered(usual(field, about));
  };
  return { parts: [input, list], show };
}

/** `take` is given the path of a chosen file, and may give the reasons to refuse it. */
export function file(field, prompt = say("kit.choose_file"), take = (path) => settings.set(field.key, path)) {
  const input = element("input", { id: field.key, type: "file" });
  const name = element("bdi");
  const remove = button(say("kit.remove"), () => (settings.set(field.key, ""), input.focus()), { "aria-label": say("kit.remove_this", { name: field.label }) });
  const chosen = element("p", { className: "chosen" }, name, remove);
  const refusal = element("div", { role: "alert" });
  input.onchange = async () => {
    const [upload] = input.files;
    if (!upload) return;
    refusal.replaceChildren(say("kit.reading"));
    const errors = refusalOf(upload) ?? (await take(keep(upload.name, await upload.arrayBuffer())));
    refusal.replaceChildren(...(errors ?? []).map((each) => message(each.message)));
    input.value = "";
  };
  const show = () => {
    name.textContent = baseName(written(settings.get(field.key)));
    chosen.hidden = !name.textContent.includes(".");
  };
  return { parts: [element("label", { className: "picker button" }, prompt, input), chosen, refusal], show };
}

export function choices(field, ticked = (about) => settings.listed(settings.get(field.key) ?? usual(field, about))) {
  const boxes = field.options.map((value) => element("input", { type: "checkbox", value }));
  const onchange = () => {
    const values = boxes.filter((box) => box.checked).map((box) => box.value);
    settings.set(field.key, values.length || field.key === "materials" ? values : "");
  };
  const labels = boxes.map((box) => element("label", {}, box, named(field, box.value)));
  const show = (about) => boxes.forEach((box) => (box.checked = ticked(about).includes(box.value)));
  return { parts: [element("div", { className: "chips", onchange }, ...labels)], show, grouped: true };
}

function map(field) {
  const rows = element("div", { className: "fields" });
  const entries = new Map();
  const labelOf = (name) => (field.key === "text" ? name : cardName(settings.game(), name));
  const add = (name) => {
    if (entries.has(name)) return;
    entries.set(name, control({ key: `${field.key}.${name}`, label: labelOf(name), kind: field.values, default: field.default?.[name] }));
    rows.append(entries.get(name).node);
  };
  const show = (about, typing) => {
    const set = settings.get(field.key);
    Object.keys({ ...field.default, ...(typeof set === "object" && set) }).forEach(add);
    entries.forEach((entry) => entry.show(about, typing));
  };
  const options = field.options.map((value) => element("option", { value }, labelOf(value)));
  const select = element("select", { "aria-label": say("kit.what_to_add", { name: field.label }) }, ...options);
  const addChosen = () => {
    add(select.value);
    entries.get(select.value).show();
    entries.get(select.value).node.querySelector("input").focus();
  };
  const adder = button(say("kit.add"), addChosen, { "aria-label": say("kit.add_to", { name: field.label }) });
  return { parts: [rows, element("div", { className: "adder" }, select, adder)], show, grouped: true };
}

const BY_KIND = { choice, choices, file, map, text };
const NARROW = ["class.name", "class.size", "paper", "play.players", "unit.minutes"];

function isAsked({ key, asked_for: materials = [] }) {
  if (settings.setsClassAside() && key.startsWith("class.") && key !== "class.name") return false;
  const making = [...settings.materials(), ...(settings.isUnit() ? ["unit"] : [])];
  const setByLessons = key === "setups.par" && settings.isUnit();
  return !materials.length || settings.isAnswered(key) || (!setByLessons && materials.some((each) => making.includes(each)));
}

export function control(described, kind = BY_KIND[described.kind]) {
  const { key } = described;
  const field = { ...described, label: fieldLabel(settings.game(), key) ?? described.label };
  const { parts, show, grouped, labelled = key } = kind(field);
  const caption = grouped ? element("legend", {}, field.label) : element("label", { htmlFor: labelled }, field.label);
  const help = element("p", { className: "help", id: `${key}-help` }, fieldHelp(settings.game(), key) ?? "");
  const narrow = NARROW.includes(key) || key.startsWith("deck.counts.");
  const node = element(grouped ? "fieldset" : "div", { className: narrow ? "field" : "field wide", "data-key": key }, caption, ...parts, help);
  node.querySelectorAll("input:not([type]), textarea").forEach((typed) => (typed.dir = "auto"));
  (grouped ? node : node.querySelector("input, select, textarea")).setAttribute("aria-describedby", `${key}-help ${key}-messages`);
  return {
    node,
    show(...news) {
      node.hidden = !isAsked(field);
      show(...news);
    },
  };
}
