// Messages: a word when something was replaced, with the way back, and trouble that is no field's.

import { button, byId, element } from "./common.js";
import { isMirrored, readsLeftToRight } from "./direction.js";
import { say } from "./words.js";

export function message(text, kind = "error") {
  const words = isMirrored() && readsLeftToRight(text) ? element("span", { dir: "ltr", lang: "en" }, text) : text;
  return element("p", { className: `message ${kind}` }, element("strong", {}, say(`message.${kind}`)), words);
}

export function notify(text, undo) {
  const close = button(say("notice.close"), dismiss, { className: "quiet" });
  byId("notice").replaceChildren(element("p", {}, text, " ", button(say("nav.undo"), undo), " ", close));
}

export const dismiss = () => byId("notice").replaceChildren();

let trouble; // the key of its phrase, since it can come before the words do, and outlast a language

export function showTrouble(key = trouble) {
  trouble = key;
  if (say(key)) byId("trouble").replaceChildren(message(say(key)));
}
