// The foot of the kit: how the build is getting on, and then its print plan.

import { byId, element, write } from "./common.js";
import { itemsOf } from "./preview.js";
import { fileTitle, numeral, say } from "./words.js";

const COLUMNS = ["file", "pages", "sheets", "ink", "advice"];

function summaryOf({ state, planned = [], files = [], print_plan: plan }) {
  if (state === "failed") return say("preview.failed");
  if (state === "done") {
    const needed = say("preview.plan", { sheets: say("preview.sheets", { count: plan.needed }) });
    return plan.optional ? `${needed} ${say("preview.optional", { count: plan.optional })}`.replace(" （", "（") : needed;
  }
  const next = planned[files.length] ?? planned.at(-1);
  if (next) return say("preview.making", { name: fileTitle(next), number: planned.indexOf(next) + 1, count: planned.length });
  return say(document.body.dataset.python === "loading" ? "python.loading" : "preview.starting");
}

/** On a small screen a row is a few lines, so each figure carries its heading. */
function cell(column, value) {
  const shown = typeof value === "number" ? numeral(value) : value;
  return element("td", value ? { "data-heading": say(`preview.columns.${column}`), className: column } : {}, value ? shown : "");
}

function sumRow(title, sheets, scope) {
  return element("tr", { className: "sum" }, element("th", { scope }, title), cell("pages"), cell("sheets", sheets), cell("ink"), cell("advice"));
}

function itemRow({ name, files }) {
  const total = (key) => files.reduce((sum, file) => sum + file[key], 0);
  const link = element("button", { type: "button", className: "quiet", "data-path": name, dir: "ltr" }, name);
  const note = files.length > 1 ? element("small", {}, say("preview.count_files", { count: files.length })) : link;
  const cells = [cell("pages", total("pages")), cell("sheets", total("sheets")), cell("ink", total("ink_cm2")), cell("advice", files[0].advice)];
  return element("tr", {}, element("th", { scope: "row" }, fileTitle(name), " ", note), ...cells);
}

function table({ print_plan: plan, files }) {
  const head = element("tr", {}, ...COLUMNS.map((each) => element("th", { scope: "col", className: each }, say(`preview.columns.${each}`))));
  const body = ({ part, sheets, paths }) => element("tbody", {}, sumRow(say(`preview.parts.${part}`), sheets, "rowgroup"), ...itemsOf(paths, files).map(itemRow));
  const foot = element("tfoot", {}, sumRow(say("preview.needed"), plan.needed, "row"));
  return element("table", { id: "files" }, element("thead", {}, head), ...plan.parts.map(body), foot);
}

export function showPlan(status) {
  const { state, planned = [], files = [] } = status;
  const bar = byId("progress");
  bar.hidden = state !== "working";
  if (files.length) Object.assign(bar, { max: planned.length, value: files.length });
  else bar.removeAttribute("value");
  byId("summary").setAttribute("aria-busy", state === "working");
  write(byId("summary"), summaryOf(status));
  byId("zip").setAttribute("aria-disabled", state !== "done");
  byId("plan").replaceChildren(...(state === "done" ? [table(status), element("p", {}, say("preview.actual_size"))] : []));
}
