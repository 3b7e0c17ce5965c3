// The stuck table: a code, the plays made or the cards as they lie, then hints and the answer.

import { byId, element, write } from "./common.js";
import { apart } from "./direction.js";
import { askAbout } from "./files.js";
import { message } from "./notices.js";
import { showPicker } from "./picker.js";
import { positionOf, showRows } from "./rows.js";
import * as settings from "./settings.js";
import { kept } from "./storage.js";
import { language, say } from "./words.js";

const EDITING_PAUSE = 300;
const PROBLEMS = ["code-problems", "play-problems", "row-problems"];
const narrow = matchMedia("(max-width: 52rem)"); // as in the style sheets, where the whole page scrolls

let table = null; // the latest question that was answered, and its answer
const earlier = []; // for Undo
let rows = []; // as they are shown, with any edits
let edited = false; // whether `rows` have changes that are not yet answered
let awaited = null; // the only question whose answer is still wanted
let hintsGiven = 0;
let stepsGiven = 0;
let verdictShown;
let pause;

function forgetPending() {
  clearTimeout(pause);
  awaited = null;
  byId("verdict").removeAttribute("aria-busy");
  PROBLEMS.forEach((id) => byId(id).replaceChildren());
}

/** Whether it was answered. If not, the reason is in `place`, and the table is as it was. */
async function submit(question, place) {
  forgetPending();
  awaited = question;
  byId("verdict").setAttribute("aria-busy", "true");
  const askedIn = language;
  const answer = await askAbout("help", settings.all(), question);
  if (awaited !== question) return false;
  forgetPending();
  const editing = place === "row-problems";
  const top = byId("rows").getBoundingClientRect().top;
  if (answer.errors) refuse(answer.errors, place);
  else accept({ question, answer, language: askedIn }, editing);
  // What lies above the rows has changed in height, and the next tap must not miss.
  if (editing) byId("rows").closest(narrow.matches ? "html" : "#help").scrollBy(0, byId("rows").getBoundingClientRect().top - top);
  if (!answer.errors) visitStuckTable(); // the language may have changed meanwhile
  return !answer.errors;
}

function refuse(errors, place) {
  const worded = ({ key, message: text }) => [apart(rows.find((row) => row.key === key)?.label ?? ""), text].filter(Boolean).join(": ");
  byId(place).replaceChildren(...errors.map((each) => message(worded(each))));
  byId(place).scrollIntoView({ block: "nearest" });
  showHelp();
}

function accept(next, editing) {
  const sameTable = table && table.question.code === next.question.code && table.question.game === next.question.game;
  // Rows that are being edited stay as they are, or an open list would close.
  if (!editing || stepsGiven) layRows(next.answer.rows, sameTable ? table.answer.rows : []);
  if (!sameTable) byId("typed").value = "";
  if (table && table.question !== next.question) earlier.push(table);
  show(next);
}

function layRows(fresh, before) {
  rows = structuredClone(fresh);
  showRows(rows, before, edit);
}

function show(next) {
  [table, edited, hintsGiven, stepsGiven] = [next, false, 0, 0];
  const { answer, question } = table;
  kept.write("table", question);
  byId("code").value = answer.code;
  write(byId("facts"), answer.facts);
  byId("typed").placeholder = answer.example;
  byId("made").replaceChildren(...answer.made.map(madeItem));
  byId("counted-from").hidden = !question.position;
  byId("adding").hidden = !answer.choices.length;
  byId("so-far").hidden = !answer.choices.length && !answer.made.length;
  showPicker(answer.choices, answer.prompts, addPlay);
  for (const id of ["help", "undo"]) byId(id).hidden = false;
  byId("unstarted").hidden = true;
  showHelp();
}

function madeItem(said, index) {
  const { lost_at: lostAt, left_par_at: leftParAt } = table.answer;
  const harm = index + 1 === lostAt ? say("stuck.lost_it") : index + 1 === leftParAt ? say("stuck.missed_par") : "";
  return element("li", {}, said, ...(harm ? [" ", element("mark", {}, harm)] : []));
}

/** A table with no code says nothing until its cards are in, nor does one with a mistake. */
function currentVerdict() {
  const { question, answer } = table;
  if (byId("row-problems").firstChild) return { kind: "waiting", headline: say("stuck.needs_change"), details: [] };
  if (!question.code && !question.position) return { kind: "waiting", headline: say("stuck.enter"), details: [] };
  return answer.verdict;
}

function showHelp() {
  if (!table) return;
  const { hints, answer: steps, lost_at: lostAt } = table.answer;
  const { kind, headline, details } = currentVerdict();
  const verdict = JSON.stringify([headline, details]);
  // Only if it is new, or a screen reader would say it again at each hint.
  if (verdictShown !== verdict) {
    verdictShown = verdict;
    for (const id of ["headline", "echo"]) write(byId(id), headline);
    byId("details").replaceChildren(...details.map((each) => element("p", {}, each)));
  }
  byId("help").dataset.kind = kind;
  byId("go-back").hidden = !lostAt || kind === "waiting";
  byId("advice").hidden = !steps.length || kind === "waiting";
  const ladder = Object.entries(hints);
  const given = ladder.slice(0, hintsGiven);
  byId("hints").replaceChildren(...given.flatMap(([title, text]) => [element("dt", {}, title), element("dd", {}, text)]));
  byId("plays").replaceChildren(...steps.slice(0, stepsGiven).map(({ said: text }) => element("li", {}, text)));
  byId("rows-title").textContent = stepsGiven ? say("stuck.after", { number: stepsGiven }) : say("stuck.now");
  byId("rows-help").textContent = say(stepsGiven ? "stuck.locked" : "stuck.tap");
  byId("hint").setAttribute("aria-disabled", hintsGiven === ladder.length);
  byId("back").setAttribute("aria-disabled", !stepsGiven);
  byId("next").setAttribute("aria-disabled", stepsGiven === steps.length);
  byId("undo").setAttribute("aria-disabled", !earlier.length && !edited);
}

function step(by) {
  const tables = [rows, ...table.answer.answer.map((each) => each.rows)];
  stepsGiven = Math.max(0, Math.min(tables.length - 1, stepsGiven + by));
  showRows(tables[stepsGiven], tables[stepsGiven - 1] ?? [], stepsGiven ? null : edit);
  showHelp();
}

/** The rows now say all that the plays did, so counting starts again from them. */
function editedQuestion() {
  return { ...table.question, position: positionOf(rows), after: [] };
}

function edit() {
  forgetPending();
  edited = true;
  byId("verdict").setAttribute("aria-busy", "true");
  pause = setTimeout(() => submit(editedQuestion(), "row-problems"), EDITING_PAUSE);
}

function addPlay(written) {
  const question = edited ? editedQuestion() : table.question;
  return submit({ ...question, after: [...question.after, written] }, "play-problems");
}

function undo() {
  const previous = edited ? table : earlier.pop();
  if (!previous) return;
  forgetPending();
  layRows(previous.answer.rows, []);
  show(previous);
}

/** A table outlives a reload, and follows the language. */
export function visitStuckTable() {
  const question = table?.question ?? kept.read("table");
  if (!table) byId("code").value ||= question?.code ?? "";
  if (question && table?.language !== language && !awaited && !edited) submit(question, "code-problems");
}

export function startStuckTable(games) {
  const starters = games.map((game) =>
    element("button", { type: "button", onclick: () => submit({ game, after: [] }, "code-problems"), "data-say": `game.${game}.title` }),
  );
  byId("no-code").append(...starters);
  byId("lookup").onsubmit = (event) => {
    event.preventDefault();
    submit({ code: byId("code").value, after: [] }, "code-problems");
  };
  byId("typing").onsubmit = async (event) => {
    event.preventDefault();
    if (await addPlay(byId("typed").value)) byId("typed").value = "";
  };
  byId("go-back").onclick = async () => {
    const { question, answer } = table;
    await submit({ ...question, after: question.after.slice(0, answer.lost_at - 1) }, "play-problems");
    byId("hint").focus();
  };
  byId("hint").onclick = () => {
    hintsGiven = Math.min(Object.keys(table.answer.hints).length, hintsGiven + 1);
    showHelp();
  };
  byId("undo").onclick = undo;
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
}
