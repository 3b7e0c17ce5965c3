// Fields whose choices follow from other settings: the lessons, the pupils and the puzzles' length.

import { onPupils, pupils } from "./class-list.js";
import { element, offer } from "./common.js";
import { choice, choices, written } from "./fields.js";
import * as settings from "./settings.js";
import { say } from "./words.js";

/** With none named, a unit has them all. */
function taught() {
  const numbers = settings.fieldsOf().find(({ key }) => key === "unit.lessons").options;
  const runs = [...String(settings.get("unit.lessons")).matchAll(/(\d+)(?:\s*(?:\p{Pd}|\.\.|to)\s*(\d+))?/giu)];
  const named = numbers.filter((n) => runs.some(([, first, last]) => first <= n && n <= (last ?? first)));
  return (named.length || !settings.isUnit() ? named : numbers).map(String);
}

export const lessons = (field) => choices(field, taught);

export function oneLesson(field) {
  return choice(field, () => [["", say("kit.every_lesson")], ...taught().map((number) => [number, say("kit.lesson", { number })])]);
}

export function onePupil(field) {
  // A list, so that a comma in a name separates nothing.
  const select = element("select", { id: field.key, onchange: () => settings.set(field.key, select.value && [select.value]) });
  const show = () => {
    const size = Math.min(Number(settings.get("class.size")) || 0, 1000);
    const names = settings.get("class.roster") ? pupils.map(({ name }) => name) : Array.from({ length: size }, () => "");
    // A class with no list has numbers. So has a name that would be read as one.
    const offered = names.map((name, n) => [/^\d*$/.test(name) ? String(n + 1) : name, name || say("kit.pupil", { number: n + 1 })]);
    const current = written(settings.get(field.key));
    const all = new Map([["", say("kit.whole_class")], ...offered]);
    offer(select, [...all.set(current, all.get(current) ?? current)], current);
  };
  onPupils(field.key, show);
  return { parts: [select], show };
}

/** Only lengths that suit the variation are on offer. */
export function puzzleLength(field) {
  return choice(field, (about) => {
    const pars = about?.pars ?? [];
    const whole = settings.get(field.key) === `${pars[0]}-${pars.at(-1)}` ? settings.get(field.key) : "";
    return [[whole, say("kit.mixed")], ...pars.map((count) => [String(count), say("kit.plays", { count })])];
  });
}
