// Errors and preflight findings, each beside the field that caused it.

import { byId, element, message } from "./common.js";

function fieldFor(key) {
  for (let names = key.split("."); names[0]; names.pop()) {
    const field = document.querySelector(`[data-key="${CSS.escape(names.join("."))}"]`);
    if (field) return field;
  }
  return null;
}

function reveal(field) {
  field.closest("details")?.setAttribute("open", "");
  field.querySelector("input, select, button").focus();
  field.scrollIntoView({ block: "center" });
}

export function showProblems({ errors = [], warnings = [] }) {
  document.querySelectorAll(".messages").forEach((each) => each.remove());
  document.querySelectorAll("[aria-invalid]").forEach((each) => each.removeAttribute("aria-invalid"));
  const notices = [];
  for (const [kind, problems] of [["error", errors], ["warning", warnings]]) {
    let first = null;
    for (const { key, message: text } of problems) {
      const field = fieldFor(key);
      if (!field) {
        notices.push(message(key ? `${key}: ${text}` : text, kind));
        continue;
      }
      const id = `${field.dataset.key}-messages`;
      if (!byId(id)) field.append(element("div", { id, className: "messages" }));
      byId(id).append(message(text, kind));
      field.closest("details")?.setAttribute("open", "");
      if (kind === "error") field.querySelector("input, select")?.setAttribute("aria-invalid", "true");
      first ??= field;
    }
    if (first) {
      const notice = message(kind === "error" ? "a setting needs a change. " : "something may print badly. ", kind);
      notice.append(element("button", { type: "button", onclick: () => reveal(first) }, "Show me"));
      notices.push(notice);
    }
  }
  byId("problems").replaceChildren(...notices);
}
