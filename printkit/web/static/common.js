// What every tool on the page uses.

import { ordered } from "./direction.js";

export const byId = (id) => document.getElementById(id);

/** An element. Children that are strings become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children.map((each) => (typeof each === "string" ? ordered(each) : each)));
  return made;
}

export const write = (node, text) => (node.textContent = ordered(text));

export const button = (text, onclick, more = {}) => element("button", { type: "button", onclick, ...more }, text);

export function radio(name, value, onchange, ...children) {
  return element("label", {}, element("input", { type: "radio", name, value, onchange }), element("span", {}, ...children));
}

/** Fills a list from values and their names. It is left alone if they are the same, or an open one would close. */
export function offer(select, names, value) {
  const signature = JSON.stringify([names, document.dir]);
  if (select.dataset.offered !== signature) {
    select.dataset.offered = signature;
    select.replaceChildren(...names.map(([each, name]) => element("option", { value: each }, name)));
  }
  select.value = value;
}

/** Replies can come in any order. Each call starts a turn, and gives a test of whether it is still the latest. */
export function turns() {
  let latest;
  return () => {
    const turn = (latest = {});
    return () => latest === turn;
  };
}

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

export const baseName = (path) => String(path).split("/").pop();
