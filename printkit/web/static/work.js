// The person's work, as a list of states that is kept at every change and can be stepped through.

import { kept } from "./storage.js";

const MOST_STEPS = 200;
const TYPING_MILLISECONDS = 1500;

let states, at;
let lastTyped = {};
const listeners = [];

export const state = () => states[at];
export const everyState = () => states;
export const canStep = (by) => Boolean(states[at + by]);

/** A listener is told the key that was edited, or nothing if the change came from elsewhere. */
export const onChange = (listener) => listeners.push(listener);

function changed(key) {
  kept.write("work", { states, at });
  listeners.forEach((listener) => listener(key));
}

/** A run of typing in one field is one step, which `merges` says that this change may join. */
export function change(edit, key, merges = false) {
  const next = structuredClone(state());
  edit(next);
  const joins = merges && lastTyped.key === key && Date.now() - lastTyped.time < TYPING_MILLISECONDS;
  lastTyped = merges ? { key, time: Date.now() } : {};
  if (JSON.stringify(next) === JSON.stringify(state())) return;
  states = [...states.slice(0, joins ? at : at + 1), next].slice(-MOST_STEPS);
  at = states.length - 1;
  changed(key);
}

/** Adds a fact that is no step: Undo neither stops at it nor takes it back. Steps with another such fact keep theirs. */
export function note(name, fact) {
  const outdated = JSON.stringify(state()[name]);
  for (const each of states) if (JSON.stringify(each[name]) === outdated) each[name] = fact;
  kept.write("work", { states, at });
}

export function step(by) {
  if (!canStep(by)) return;
  [at, lastTyped] = [at + by, {}];
  changed();
}

export const undo = () => step(-1);

export function startWork(first) {
  const read = () => {
    const saved = kept.read("work");
    ({ states, at } = saved?.states?.[saved.at]?.answers ? saved : { states: [first], at: 0 });
  };
  read();
  // Tabs share one kit, so that neither writes over the other's.
  kept.watch("work", () => {
    read();
    listeners.forEach((listener) => listener());
  });
}
