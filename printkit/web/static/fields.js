// A control for each kind of field that the server describes.

import { element, message, send } from "./common.js";
import * as settings from "./settings.js";
import { lessons, oneLesson, onePupil } from "./unit.js";

const PASTE_PAUSE = 300;

let pasted = { text: "", path: null }; // outlives the form, which a preset builds afresh

function written(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join(", ") : String(value?.file ?? value ?? "");
}

export function spoken(value) {
  const text = written(value).replaceAll(/[-_]/g, " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function optionName(field, value) {
  if (field.key !== "language" || !/^[a-z]{2}$/.test(value)) return spoken(value);
  return spoken(new Intl.DisplayNames([value], { type: "language" }).of(value));
}

function choice(field, id, value, change) {
  const current = written(value ?? field.default);
  const values = [...new Set([...(field.default === null ? [""] : []), ...field.options.map(written), current])];
  const options = values.map((each) => element("option", { value: each }, optionName(field, each) || "None"));
  const select = element("select", { id, onchange: () => change(select.value) }, ...options);
  select.value = current;
  return [select];
}

function text(field, id, value, change) {
  const input = element("input", { id, value: written(value), placeholder: written(field.default) });
  input.oninput = () => change(input.value);
  if (!field.options?.length) return [input];
  input.setAttribute("list", `${id}-list`);
  const options = field.options.map((each) => element("option", { value: each }));
  return [input, element("datalist", { id: `${id}-list` }, ...options)];
}

function file(field, id, value, change) {
  const input = element("input", { id, type: "file" });
  const name = element("span");
  const remove = element("button", { type: "button", "aria-label": `Remove ${field.label}` }, "Remove");
  const chosen = element("p", { className: "chosen" }, name, remove);
  const refusal = element("div", { role: "alert" });
  const show = (path) => {
    name.textContent = path.split("/").pop();
    chosen.hidden = !path.includes(".");
  };
  let latest;
  input.take = async (upload) => {
    latest = upload;
    const answer = upload ? await send("uploads", upload) : { path: "" };
    if (upload !== latest) return;
    refusal.replaceChildren(...(answer.errors ?? []).map((each) => message(each.message)));
    if (answer.errors) return;
    show(answer.path);
    change(answer.path);
  };
  input.onchange = () => input.files[0] && input.take(input.files[0]).then(() => (input.value = ""));
  remove.onclick = () => input.take(null).then(() => input.focus());
  show(written(value));
  return [input, chosen, refusal];
}

function roster(field, id, value, change) {
  const parts = file(field, id, value, (path) => {
    if (path.endsWith("/pasted.txt")) pasted = { text: area.value, path };
    else area.value = "";
    change(path);
  });
  const area = element("textarea", { id: "pasted", rows: 3, placeholder: "One name a line, or rows from a spreadsheet" });
  if (value === pasted.path) area.value = pasted.text;
  let pause;
  area.oninput = () => {
    clearTimeout(pause);
    const upload = area.value.trim() ? new File([area.value], "pasted.txt") : null;
    pause = setTimeout(() => parts[0].take(upload), PASTE_PAUSE);
  };
  const pupils = element("ol", { id: "pupils", "aria-label": "The names as understood" });
  return [...parts, element("label", { htmlFor: "pasted" }, "Or paste the names"), area, pupils];
}

function choices(field, id, value, change) {
  const current = written(value ?? field.default).split(/\s*,\s*/);
  const boxes = field.options.map((each) =>
    element("input", { type: "checkbox", value: each, checked: current.includes(each) }),
  );
  const onchange = () => change(boxes.filter((box) => box.checked).map((box) => box.value));
  const labels = boxes.map((box) => element("label", {}, box, spoken(box.value)));
  return [element("div", { className: "chips", onchange }, ...labels)];
}

function map(field, id, value, change) {
  const entries = typeof value === "object" ? { ...value } : {};
  const rows = element("div", { className: "fields" });
  const named = (name) => field.names?.[name] ?? spoken(name);
  const add = (name) => {
    const inner = { key: `${field.key}.${name}`, label: named(name), kind: field.values };
    const keep = (entry) => {
      if (entry === "") delete entries[name];
      else entries[name] = entry;
      change({ ...entries });
    };
    rows.append(control({ ...inner, default: field.default?.[name] }, entries[name], keep));
  };
  Object.keys({ ...field.default, ...entries }).forEach(add);
  const options = field.options.map((each) => element("option", { value: each }, named(each)));
  const select = element("select", { "aria-label": `What to add to ${field.label}` }, ...options);
  const onclick = () => {
    const input = () => document.getElementById(`${field.key}.${select.value}`);
    if (!input()) add(select.value);
    input().focus();
  };
  const button = element("button", { type: "button", onclick, "aria-label": `Add to ${field.label}` }, "Add");
  return [rows, element("div", { className: "adder" }, select, button)];
}

function colors() {
  const onclick = () => settings.set("art.colors", "");
  const reset = element("button", { type: "button", onclick }, "Back to the theme's colours");
  return [element("div", { id: "swatches", className: "swatches" }), reset];
}

/** The swatches follow the preview, since the theme decides which colours there are. */
export function showColors(current) {
  const swatches = document.getElementById("swatches");
  for (const [name, value] of Object.entries(current)) {
    let input = swatches.querySelector(`[name="${CSS.escape(name)}"]`);
    if (!input) {
      input = element("input", { type: "color", name, oninput: () => settings.set(`art.colors.${name}`, input.value) });
      swatches.append(element("label", {}, input, spoken(name)));
    }
    if (input !== document.activeElement) input.value = value;
  }
}

/** A default can follow another setting, as the worksheets' level follows the game's. */
export function showDefaults(resolved) {
  for (const select of document.querySelectorAll("[data-key] > select")) {
    if (settings.get(select.id) === undefined) select.value = written(settings.get(select.id, resolved));
  }
  for (const key of ["unit.minutes", "setups.count"]) {
    if (settings.get(key) === undefined) document.getElementById(key).placeholder = written(settings.get(key, resolved));
  }
}

const BY_KIND = { choice, choices, file, map, text };
const BY_KEY = { "class.roster": roster, "art.colors": colors, "unit.lessons": lessons, "unit.only": oneLesson, "class.only": onePupil };

export function control(field, value = settings.get(field.key), change = (each) => settings.set(field.key, each)) {
  const id = field.key;
  const grouped = ["choices", "map"].includes(field.kind);
  const parts = (BY_KEY[field.key] ?? BY_KIND[field.kind])(field, id, value, change);
  const caption = grouped ? element("legend", {}, field.label) : element("label", { htmlFor: id }, field.label);
  const help = element("p", { className: "help", id: `${id}-help` }, field.help ?? "");
  const className = grouped || field.kind === "file" ? "field wide" : "field";
  const made = element(grouped ? "fieldset" : "div", { className, "data-key": id }, caption, ...parts, help);
  (grouped ? made : parts[0]).setAttribute("aria-describedby", `${id}-help ${id}-messages`);
  return made;
}
