// Adding a play by tapping: each tap narrows the plays that the cards allow, until one is left.

import { byId, element } from "./common.js";
import { apart } from "./direction.js";
import { say } from "./words.js";

/** A choice has a name for each of `prompts`, or for the first few. */
export function showPicker(choices, prompts, add, picked = []) {
  const picker = byId("picker");
  const hadFocus = picker.contains(document.activeElement);
  const left = choices.filter(({ names }) => picked.every((name, n) => names[n] === name));
  const pick = (name) => {
    const whole = left.find(({ names }) => names.length === picked.length + 1 && names.at(-1) === name);
    if (whole) add(whole.written);
    else showPicker(choices, prompts, add, [...picked, name]);
  };
  const button = (name, onclick, className = "") => element("button", { type: "button", onclick, className }, name);
  const offered = [...new Set(left.map(({ names }) => names[picked.length]))];
  const buttons = offered.map((name) => button(name, () => pick(name)));
  if (picked.length) buttons.push(button(say("stuck.again"), () => showPicker(choices, prompts, add), "quiet"));
  const prompt = [...picked, prompts[picked.length] ?? ""].map(apart).join(" · ");
  picker.replaceChildren(element("legend", {}, prompt), element("div", { className: "buttons" }, ...buttons));
  if (hadFocus) buttons[0]?.focus({ preventScroll: true });
}
