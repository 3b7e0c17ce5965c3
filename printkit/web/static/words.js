// The page's phrases, in the kit's language.

import { write } from "./common.js";
import { apart, directionOf } from "./direction.js";

let phrases = {};
export let language = "en";

export async function fetchWords(wanted) {
  const response = await fetch(`api/words/${wanted}.json`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** The script decides which forms of the characters a browser draws. */
const tagOf = (code) => (code === "zh" ? "zh-Hans" : code);

export function useWords(code, words) {
  [language, phrases] = [code, words];
  Object.assign(document.documentElement, { lang: tagOf(code), dir: directionOf(code) });
  for (const each of document.querySelectorAll("[data-say]")) write(each, say(each.dataset.say));
  for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", say(each.dataset.label));
}

/** A title with a line of help is a list, and a phrase that counts has a form for each plural. */
export function say(key, values = {}, part = 0) {
  let phrase = phrases[key];
  if (Array.isArray(phrase)) phrase = phrase[part];
  else if (typeof phrase === "object") phrase = phrase[pluralForm(values.count)] ?? phrase.other;
  return phrase?.replaceAll(/\$([a-z]+)/g, (whole, name) => filling(values[name] ?? whole));
}

/** As on paper, a language with no plurals may still have other things to say of exactly one. */
const pluralForm = (count) => (count === 1 ? "one" : new Intl.PluralRules(language).select(count));

const filling = (value) => (typeof value === "number" ? numeral(value) : apart(value));

/** In Western digits, as on the cards. */
export const numeral = (number) => number.toLocaleString(language, { numberingSystem: "latn" });

export const withCommas = (parts) => parts.join(say("message.comma"));

export const helpFor = (key) => say(key, {}, 1);

/** The game's own phrase, if it has one. */
const ownFirst = (kind, game, rest) => [`${kind}.${game}.${rest}`, `${kind}.${rest}`].find((key) => key in phrases);

export const fieldLabel = (game, key) => say(ownFirst("field", game, key));
export const fieldHelp = (game, key) => helpFor(ownFirst("field", game, key));

export function capitalised(text) {
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}

export function cardName(game, card) {
  const [, stem, number] = card.match(/^(.*?)_?(\d+|(?<=_)[a-z])?$/);
  const named = (name) => say(`card.${name}`) ?? say(`card.${game}.${name}`);
  return capitalised(named(card) ?? `${named(stem) ?? stem.replaceAll("_", " ")} ${number?.toUpperCase() ?? ""}`.trim());
}

export function optionName(game, key, value) {
  if (key === "language" && /^[a-z]{2}$/.test(value)) return languageName(value, value);
  const own = say(ownFirst("option", game, `${key}.${value}`)) ?? say(`option.${value}`);
  return own ?? (key === "worksheets.operators" ? cardName(game, value) : value.split("/").pop());
}

export const languageName = (code, readIn) => capitalised(new Intl.DisplayNames([readIn], { type: "language" }).of(tagOf(code)));

/** Such as "Worksheets, answers" for worksheets-key.pdf. */
export function fileTitle(path) {
  const parts = path.replace(/\.\w+$/, "").match(/puzzle-book|large-print|lesson-\d+|(?<=\/)[^/]+|[^-/]+/g);
  const named = (part) => say(`file.${part.replace(/-\d+$/, "")}`, { number: part.split("-").pop() }) ?? say(`option.exports.formats.${part}`) ?? part;
  return capitalised(withCommas(parts.map(named))) + (path.endsWith(".csv") ? " (CSV)" : "");
}
