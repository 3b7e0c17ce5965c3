// The settings: a job's own, with the person's answers laid over them.
//
// An answer is filed under the game or the job that it suits, or under "" if it suits them all.
// So choosing another game or job sets some answers aside, and loses none.

import * as work from "./work.js";

const FOR_ONE_JOB = /^(materials|unit\.(lessons|only)|class\.only|setups\.count)$/;
const FOR_ONE_GAME = /^(play\.(?!players)|text\.|deck\.(counts|only)|setups\.(par|difficulty)|worksheets\.topics)/;
export const THE_CLASS = ["class.size", "class.roster"];
export const SAVED = "saved"; // the job of a kit that was opened, which has answers alone

export let site;

export const game = () => work.state().game;
export const job = () => work.state().job;

export function fieldsOf(name = game()) {
  const { common, folded } = site.forms[name];
  return [...common, ...folded].flatMap((group) => group.fields);
}

const fieldFor = (key, name) => fieldsOf(name).find((field) => key === field.key || key.startsWith(`${field.key}.`));

/** The names that lead to a value. The name of an entry in a map may have dots of its own. */
function pathOf(key) {
  const owner = fieldFor(key)?.key ?? key;
  return [...owner.split("."), key.slice(owner.length + 1)].filter(Boolean);
}

function scopeOf(key, value, { game: current, job: chosen }) {
  if (FOR_ONE_JOB.test(key)) return `job ${chosen}`;
  const suits = (name) => {
    const field = fieldFor(key, name);
    return field && (field.key === key || [...field.options, "accent"].includes(key.slice(field.key.length + 1)));
  };
  const ownFile = ["theme", "language"].includes(key) && String(value).includes(".");
  return !ownFile && !FOR_ONE_GAME.test(key) && Object.keys(site.games).every(suits) ? "" : current;
}

const scopes = (state) => ["", state.game, `job ${state.job}`];
const answers = () => Object.assign({}, ...scopes(work.state()).map((scope) => work.state().answers[scope]));
const baseOf = (state) => site.jobs[state.game][state.job] ?? { game: state.game };

/** Whether a job that is meant for one set has a class to hand, and so a choice to make. */
export function mayServeClass() {
  const given = answers();
  return job() !== SAVED && !baseOf(work.state()).class && THE_CLASS.some((key) => given[key] != null);
}

/** A class that was entered in another job is set aside, until this one is asked to serve it. */
export const setsClassAside = () => mayServeClass() && !work.state().forClass?.[job()];
export const serveClass = (whole) => work.change((state) => (state.forClass = { ...state.forClass, [state.job]: whole }));
export const hasSavedKit = () => work.state().saved === game();

export const materials = () => listed(get("materials") ?? "deck, reference, setups");
export const isAnswered = (key) => answers()[key] != null;
export const hasAnswersFor = (name) => Object.keys(work.state().answers[name] ?? {}).length > 0;
export const valueIn = (tree, key) => pathOf(key).reduce((branch, name) => branch?.[name], tree) ?? undefined;
export const get = (key) => valueIn(all(), key);
export const listed = (value) => [value ?? []].flat().join(",").toLowerCase().split(/\s*[,;]\s*/).filter(Boolean);

function put(tree, key, value) {
  const names = pathOf(key);
  const last = names.pop();
  for (const name of names) {
    if (typeof tree[name] !== "object" || tree[name] === null) tree[name] = {};
    tree = tree[name];
  }
  if (value === null) delete tree[last];
  else tree[last] = value;
}

export function isUnit(tree = all()) {
  return listed(tree.unit?.lessons).length > 0 || listed(tree.materials).some((each) => ["workbook", "test"].includes(each));
}

let latest = {};

/** As a config would hold them. */
export function all() {
  if (latest.state === work.state()) return latest.tree;
  const tree = structuredClone(baseOf(work.state()));
  Object.entries(answers()).forEach(([key, value]) => put(tree, key, value));
  // A unit counts its setups by the lesson, so a kit's twelve would be far too many.
  if (isUnit(tree) && !isAnswered("setups.count")) delete tree.setups?.count;
  if (setsClassAside()) tree.class = { name: tree.class.name };
  latest = { state: work.state(), tree };
  return tree;
}

function file(state, key, value) {
  state.begun ||= key !== "language";
  if (THE_CLASS.includes(key)) state.forClass = { ...state.forClass, [state.job]: true };
  for (const scope of scopes(state)) delete state.answers[scope]?.[key];
  const empty = value === "" || value === undefined;
  // An emptied field stays empty in this job. In another, that job's own value holds.
  if (empty && valueIn(baseOf(state), key) === undefined) return;
  (state.answers[empty ? `job ${state.job}` : scopeOf(key, value, state)] ??= {})[key] = empty ? null : value;
}

/** An empty value brings back the default. */
export function set(key, value, typed = false) {
  work.change((state) => file(state, key, value), key, typed && value !== "");
}

export function setAll(values, key) {
  work.change((state) => Object.entries(values).forEach((entry) => file(state, ...entry)), key);
}

/** Takes out a value, with all that lies under it. */
export function reset(key) {
  const under = Object.keys(answers()).filter((each) => each === key || each.startsWith(`${key}.`) || key.startsWith(`${each}.`));
  setAll(Object.fromEntries([key, ...under].map((each) => [each, ""])));
}

export function choose(nextGame, nextJob) {
  const offered = nextJob in site.jobs[nextGame] || (nextJob === SAVED && nextGame === work.state().saved);
  work.change((state) => Object.assign(state, { game: nextGame, job: offered ? nextJob : Object.keys(site.jobs[nextGame])[0], begun: true }));
}

function flattened(tree, name, prefix = "") {
  return Object.entries(tree).flatMap(([part, value]) => {
    const key = prefix + part;
    const field = fieldFor(key, name);
    const branches = value?.constructor === Object && (!field || (field.kind === "map" && field.key === key));
    return branches ? flattened(value, name, `${key}.`) : [[key, value]];
  });
}

/** A saved kit, in place of every answer. */
export function open({ game: written, ...tree }) {
  const named = String(written).toLowerCase().replaceAll(/[^a-z]+/g, "-");
  work.change((state) => {
    Object.assign(state, { game: named in site.games ? named : Object.keys(site.games)[0], job: SAVED, answers: {}, begun: true });
    Object.assign(state, { saved: state.game, forClass: {}, downloaded: null });
    flattened(tree, state.game).forEach((entry) => file(state, ...entry));
  });
}

/** The language and the paper are guessed from the browser's. */
function blank() {
  const locales = navigator.languages.map((each) => new Intl.Locale(each));
  const language = locales.map((each) => each.language).find((each) => site.languages.includes(each)) ?? "en";
  const paper = ["US", "CA", "MX", "PH", "CL", "CO"].includes(locales[0]?.region) ? "letter" : "a4";
  const [[first, jobs]] = Object.entries(site.jobs);
  return { game: first, job: Object.keys(jobs)[0], answers: { "": { language, paper } }, begun: false, saved: null, forClass: {}, downloaded: null };
}

export const startAfresh = () => work.change((state) => Object.assign(state, blank()));

export function startSettings(description) {
  site = description;
  work.startWork(blank());
}
