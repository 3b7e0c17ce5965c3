// Errors and preflight findings, each beside the field that caused it, and in that field's words.

import { button, byId, element } from "./common.js";
import { apart } from "./direction.js";
import { TYPED } from "./files.js";
import { message } from "./notices.js";
import * as settings from "./settings.js";
import { fieldLabel, optionName, say } from "./words.js";

const A_SETTING = /(?<![\w'./-])'?((?:printer|deck|art|class|setups|worksheets|unit|proof|exports|play)(?:\.[a-z_0-9]+)+)'?(?: (to|is) ([a-z][a-z-]*))?/g;
const A_VALUE = /'([a-z][a-z-]*)'|(?<=\bthis to )([a-z][a-z-]*)/g;

let shown = {};

function fieldFor(key) {
  for (let names = key.split("."); names[0]; names.pop()) {
    const field = document.querySelector(`[data-key="${CSS.escape(names.join("."))}"]`);
    if (field) return field;
  }
  return null;
}

/** Python names settings as a config does. A teacher knows them by their labels. */
export function reworded(text, about = "") {
  const [game, quoted] = [settings.game(), (each) => apart(say("message.quoted", { text: each }))];
  const own = settings.fieldsOf().find((field) => field.key === about && field.kind === "choice");
  const asOffered = (whole, first, second) => (own?.options.includes(first ?? second) ? quoted(optionName(game, about, first ?? second)) : whole);
  const typed = text.replace(new RegExp(`^${TYPED}:(\\d+):`), "Line $1:").replace(`'${TYPED}'`, "The list");
  return typed.replaceAll(A_VALUE, asOffered).replaceAll(A_SETTING, (whole, key, verb, value) => {
    const owner = settings.fieldsOf().find((field) => `${key}.`.startsWith(`${field.key}.`))?.key;
    if (!owner) return whole;
    const option = value && optionName(game, owner, value);
    return [quoted(fieldLabel(game, owner)), verb, option === value ? value : quoted(option)].filter(Boolean).join(" ");
  });
}

function reveal(field) {
  field.closest("details")?.setAttribute("open", "");
  field.querySelector("input, select, textarea, button").focus();
  field.scrollIntoView({ block: "center" });
}

/** Gives the field that it is beside, if there is one. */
function place({ key, message: text }, kind, elsewhere) {
  const field = fieldFor(key);
  if (!field) {
    elsewhere.push(message(key ? `${key}: ${reworded(text)}` : reworded(text), kind));
    // Such as a misspelt key in a saved config, which no field could mend.
    if (key && kind === "error") elsewhere.at(-1).append(" ", button(say("message.reset"), () => settings.reset(key)));
    return null;
  }
  const id = `${field.dataset.key}-messages`;
  if (!byId(id)) field.append(element("div", { id, className: "messages" }));
  byId(id).append(message(reworded(text, key), kind));
  field.closest("details")?.setAttribute("open", "");
  if (kind === "error") field.querySelector("input, select, textarea")?.setAttribute("aria-invalid", "true");
  return field;
}

export function showProblems(problems = shown) {
  shown = problems;
  document.querySelectorAll(".messages").forEach((each) => each.remove());
  document.querySelectorAll("[aria-invalid]").forEach((each) => each.removeAttribute("aria-invalid"));
  const notices = [];
  for (const kind of ["error", "warning"]) {
    const fields = new Set((problems[`${kind}s`] ?? []).map((each) => place(each, kind, notices)).filter(Boolean));
    if (!fields.size) continue;
    notices.push(message(say(`message.${kind}s`, { count: fields.size }), kind));
    notices.at(-1).append(" ", button(say("message.show"), () => reveal([...fields][0])));
  }
  byId("problems").replaceChildren(...notices);
}
