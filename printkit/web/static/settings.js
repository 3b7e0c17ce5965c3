// The settings, as a config would hold them: only what has been set.

let tree = {};
const listeners = [];

/** The keys that were set by hand, and not by a preset. */
export const chosen = new Set();

export const all = () => tree;
/** A listener is told the key that changed, or nothing if they were all replaced. */
export const onChange = (listener) => listeners.push(listener);

/** `kept` are keys and values to carry over. */
export function replace(settings, kept = []) {
  tree = structuredClone(settings);
  kept.forEach(([key, value]) => put(key, value));
  listeners.forEach((listener) => listener());
}

export function get(key, source = tree) {
  return key.split(".").reduce((branch, name) => branch?.[name], source);
}

/** An empty value unsets the key, which brings back its default. */
export function set(key, value) {
  put(key, value);
  listeners.forEach((listener) => listener(key));
}

function put(key, value) {
  chosen.add(key);
  const names = key.split(".");
  const last = names.pop();
  let branch = tree;
  for (const name of names) {
    if (typeof branch[name] !== "object" || branch[name] === null) branch[name] = {};
    branch = branch[name];
  }
  if (value === "" || value === undefined) delete branch[last];
  else branch[last] = value;
}
