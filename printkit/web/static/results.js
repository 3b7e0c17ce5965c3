// The preview, which follows every change at once, and the whole build, which follows it.

import { ask, byId, counted, element } from "./common.js";
import { showColors, showDefaults } from "./fields.js";
import { showProblems } from "./problems.js";
import * as settings from "./settings.js";
import { offerPupils } from "./unit.js";

const TYPING_PAUSE = 120;
const POLL_PAUSE = 150;

let edition = 0; // rises with each change, so that a late answer is dropped
let wanted = false; // whether a preview is due
let drawing = false;
let builtEdition = -1;
let buildId = null;
let firstPage = 0;
let pause;

const currentView = () => byId("views").querySelector(":checked").value;

export function settingsChanged() {
  edition += 1;
  if (buildId) ask(`builds/${buildId}`, undefined, "DELETE");
  buildId = null;
  showBuild({ state: "working", progress: { task: "Updating", done: 0, total: 0 }, files: [] });
  clearTimeout(pause);
  pause = setTimeout(preview, TYPING_PAUSE);
}

export function showPages(step) {
  firstPage = step ? Math.max(0, firstPage + step) : 0;
  preview();
}

/** One request at a time, and then one more for whatever changed meanwhile. */
async function preview() {
  wanted = true;
  if (drawing) return;
  drawing = true;
  byId("pictures").setAttribute("aria-busy", "true");
  while (wanted) {
    wanted = false;
    const [asked, view] = [edition, currentView()];
    const answer = await ask("preview", { settings: settings.all(), view, first: firstPage });
    if (asked !== edition || wanted) continue;
    if (!answer.errors) showPreview(answer, view);
    if (answer.errors || builtEdition !== edition) showProblems(answer);
    if (builtEdition !== edition) answer.errors ? showBuild({ state: "failed", files: [] }) : build();
  }
  byId("pictures").removeAttribute("aria-busy");
  drawing = false;
}

function showPreview({ pictures, first, more, totals, note, colors, pupils, resolved }, view) {
  const figures = pictures.map(({ name, source }) =>
    element("figure", {}, element("img", { src: source, alt: name }), element("figcaption", { "aria-hidden": "true" }, name)),
  );
  byId("pictures").dataset.view = view === "cards" ? "cards" : "pages";
  byId("pictures").replaceChildren(...figures);
  firstPage = first;
  byId("pager").hidden = !first && !more;
  byId("earlier").disabled = !first;
  byId("later").disabled = !more;
  byId("totals").textContent = totals
    ? `${totals.file}: ${counted(totals.sheets, "sheet")}, about ${totals.ink_cm2.toLocaleString("en")} cm² of ink`
    : "";
  byId("note").textContent = note;
  showColors(colors);
  showDefaults(resolved);
  byId("pupils").replaceChildren(...pupils.map(pupil));
  offerPupils(pupils, resolved.class.size);
}

function pupil({ name, group, level, large_print: largePrint }) {
  const notes = [group && `group ${group}`, level && `level ${level}`, largePrint && "large print"];
  return element("li", {}, element("bdi", {}, name), " ", element("small", {}, notes.filter(Boolean).join(", ")));
}

async function build() {
  const asked = (builtEdition = edition);
  const started = await ask("builds", { settings: settings.all() });
  if (asked !== edition) return ask(`builds/${started.id}`, undefined, "DELETE");
  buildId = started.id;
  let status;
  do {
    await new Promise((resume) => setTimeout(resume, POLL_PAUSE));
    if (asked !== edition) return;
    status = await ask(`builds/${started.id}`);
    if (asked !== edition) return;
    showBuild({ state: "failed", files: [], ...status });
  } while (status.state === "working");
  showProblems(status);
  if (status.state === "done" && currentView() === "guide") preview(); // its print plan is known at last
}

function showBuild({ state, progress, files, print_plan: plan }) {
  const [bar, zip] = [byId("progress"), byId("zip")];
  bar.hidden = state !== "working";
  if (progress?.total) Object.assign(bar, { max: progress.total, value: progress.done });
  else bar.removeAttribute("value");
  byId("summary").textContent = {
    working: `${progress?.task}${progress?.done ? `: ${progress.done}` : "…"}`,
    failed: "Nothing to download until the problem is mended",
    done: plan && summary(plan),
  }[state];
  byId("summary").setAttribute("aria-busy", state === "working");
  zip.setAttribute("aria-disabled", state !== "done");
  if (state === "done") zip.href = `/api/builds/${buildId}/kit.zip`;
  else zip.removeAttribute("href");
  const table = byId("files");
  table.replaceChildren(table.tHead, ...(plan?.parts ?? []).map((each) => partRows(each, files)), ...(plan ? [totalRow(plan)] : []));
}

function summary({ needed, optional, ink_cm2: ink }) {
  const spare = optional ? `, ${optional.toLocaleString("en")} optional` : "";
  return `Print plan: ${counted(needed, "sheet")} needed${spare} · ${ink.toLocaleString("en")} cm² of ink`;
}

function sumRow(title, scope, sheets) {
  const cells = ["", sheets, "", ""].map((cell) => element("td", {}, cell));
  return element("tr", { className: "sum" }, element("th", { scope }, title), ...cells);
}

function partRows({ title, sheets, paths }, files) {
  const rows = files.filter((file) => paths.includes(file.path)).map(fileRow);
  return element("tbody", {}, sumRow(title, "rowgroup", sheets || ""), ...rows);
}

const totalRow = ({ needed }) => element("tfoot", {}, sumRow("Needed in all", "row", needed));

function fileRow({ path, pages, sheets, ink_cm2: ink, advice }) {
  const link = element("a", { href: `/api/builds/${buildId}/files/${path}` }, path);
  return element("tr", {}, ...[link, pages || "–", sheets || "–", ink || "–", advice].map((cell) => element("td", {}, cell)));
}
