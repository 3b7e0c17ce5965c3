// A unit's fields, which depend on one another and on the class.

import { byId, element } from "./common.js";
import * as settings from "./settings.js";

let lessonNumbers = [];
let pupils = []; // each one's value and name, from the latest preview
let wasUnit = false;
let otherCount; // setups.count as it was before the kit last became a unit, or ceased to be one

const listed = (value) => String(value ?? "").toLowerCase().split(/\s*[,;]\s*/).filter(Boolean);

export function isUnit() {
  const materials = listed(settings.get("materials"));
  return listed(settings.get("unit.lessons")).length > 0 || materials.includes("workbook") || materials.includes("test");
}

/** With none named, a unit has them all. */
function taught() {
  const runs = [...String(settings.get("unit.lessons")).matchAll(/(\d+)(?:\s*(?:\p{Pd}|\.\.|to)\s*(\d+))?/giu)];
  const named = lessonNumbers.filter((n) => runs.some(([, first, last]) => first <= n && n <= (last ?? first)));
  return named.length || !isUnit() ? named : lessonNumbers;
}

export function lessons(field, id, value, change) {
  lessonNumbers = field.options;
  const boxes = field.options.map((each) => element("input", { type: "checkbox", value: each }));
  const onchange = () => {
    const ticked = boxes.filter((box) => box.checked).map((box) => Number(box.value));
    change(ticked.length ? ticked : "");
  };
  const labels = boxes.map((box, n) => element("label", {}, box, field.names[n]));
  return [element("div", { id, className: "chips", onchange }, ...labels)];
}

export function oneLesson(field, id, value, change) {
  return [element("select", { id, onchange: ({ target }) => change(target.value) })];
}

export function onePupil(field, id, value, change) {
  // A list, so that a comma in a name separates nothing.
  return [element("select", { id, onchange: ({ target }) => change(target.value && [target.value]) })];
}

/** What is set stays on offer even if it is wrong, so that its problem can be seen and mended. */
function offer(key, everything, choices) {
  const [select, current] = [byId(key), [settings.get(key) ?? []].flat().join(", ")];
  const names = new Map([["", everything], ...choices]);
  if (!names.has(current)) names.set(current, current);
  const signature = JSON.stringify([...names]);
  if (select.dataset.offered !== signature) { // or an open list would close
    select.dataset.offered = signature;
    select.replaceChildren(...[...names].map(([value, name]) => element("option", { value }, name)));
  }
  select.value = current;
  select.disabled = names.size === 1;
}

function showFields() {
  const numbers = taught();
  for (const box of byId("unit.lessons").querySelectorAll("input")) box.checked = numbers.includes(Number(box.value));
  offer("unit.only", "Every lesson", numbers.map((n) => [String(n), `Lesson ${n}`]));
  offer("class.only", "The whole class", pupils);
}

/** A class with no list has numbers. So has a name that would be read as one. */
export function offerPupils(named, size) {
  const names = named.length ? named.map(({ name }) => name) : Array.from({ length: size ?? 0 }, () => "");
  pupils = names.map((name, n) => [/^\d*$/.test(name) ? String(n + 1) : name, name || `Pupil ${n + 1}`]);
  showFields();
}

/** For a form that has just been built. */
export function startUnit() {
  [wasUnit, otherCount] = [isUnit(), undefined];
  showFields();
}

/** A unit counts its setups by the lesson, so a kit's twelve would be far too many. */
export function followSettings(key) {
  if (!key) return;
  if (isUnit() !== wasUnit) {
    const count = otherCount;
    [wasUnit, otherCount] = [!wasUnit, settings.get("setups.count")];
    byId("setups.count").value = count ?? "";
    settings.set("setups.count", count);
  }
  showFields();
}
