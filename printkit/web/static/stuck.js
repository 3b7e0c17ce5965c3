// The stuck table: a code, the plays made or the cards as they lie, then hints and the answer.

import { ask, byId, element, message } from "./common.js";
import { showPicker } from "./picker.js";
import { positionOf, showRows } from "./rows.js";
import * as settings from "./settings.js";

const EDITING_PAUSE = 300;
const PROBLEMS = ["code-problems", "play-problems", "row-problems"];

let table = null; // the latest question that was answered, and its answer
const earlier = []; // for Undo
let rows = []; // as they are shown, with any edits
let edited = false; // whether `rows` have changes that are not yet answered
let awaited = null; // the only question whose answer is still wanted
let hintsGiven = 0;
let stepsGiven = 0;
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
  const answer = await ask("help", { settings: settings.all(), ...question });
  if (awaited !== question) return false;
  forgetPending();
  if (answer.errors) {
    byId(place).replaceChildren(...answer.errors.map((each) => message(each.message)));
    showHelp();
    return false;
  }
  if (table) earlier.push(table);
  // Rows that are being edited stay as they are, or an open list would close.
  show({ question, answer }, place === "row-problems" ? null : table?.question.code === question.code && table.answer.rows);
  return true;
}

/** `before` are the rows to mark changes against. With null, the rows are left alone. */
function show(next, before) {
  [table, edited, hintsGiven, stepsGiven] = [next, false, 0, 0];
  const { answer, question } = table;
  if (before !== null) {
    rows = structuredClone(answer.rows);
    showRows(rows, before || [], edit);
  }
  byId("code").value = answer.code;
  byId("facts").textContent = answer.facts;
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
  const harm = index + 1 === lostAt ? "lost it" : index + 1 === leftParAt ? "missed par" : "";
  return element("li", {}, said, ...(harm ? [" ", element("mark", {}, harm)] : []));
}

/** A table with no code says nothing until its cards are in, nor does one with a mistake. */
function currentVerdict() {
  const { question, answer } = table;
  if (byId("row-problems").firstChild) return { kind: "waiting", headline: "The cards below need a change.", details: [] };
  if (!question.code && !question.position) return { kind: "waiting", headline: "Enter the cards as they lie.", details: [] };
  return answer.verdict;
}

function showHelp() {
  if (!table) return;
  const { hints, answer: steps, lost_at: lostAt } = table.answer;
  const { kind, headline, details } = currentVerdict();
  if (byId("headline").textContent !== headline) byId("headline").textContent = headline;
  const said = details.join(" ");
  if (byId("details").textContent !== said) byId("details").textContent = said;
  byId("verdict").dataset.kind = kind;
  byId("go-back").hidden = !lostAt || kind === "waiting";
  byId("advice").hidden = !steps.length || kind === "waiting";
  const ladder = Object.entries(hints);
  const given = ladder.slice(0, hintsGiven);
  byId("hints").replaceChildren(...given.flatMap(([title, text]) => [element("dt", {}, title), element("dd", {}, text)]));
  byId("plays").replaceChildren(...steps.slice(0, stepsGiven).map(({ said: text }) => element("li", {}, text)));
  byId("rows-title").textContent = stepsGiven ? `After play ${stepsGiven} of the answer` : "The table now";
  byId("rows-help").hidden = stepsGiven > 0;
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
  show(previous, []);
}

export function startStuckTable(games) {
  const starters = Object.entries(games).map(([game, title]) =>
    element("button", { type: "button", onclick: () => submit({ game, after: [] }, "code-problems") }, title),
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
