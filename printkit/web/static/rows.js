// A table's rows of bits and of cards, which can be changed to how they lie.

import { byId, element } from "./common.js";
import { say } from "./words.js";

/** As `solve`'s flags would give it. Rows with one key are repeats of the flag. */
export function positionOf(rows) {
  const position = {};
  for (const { key, items } of rows) (position[key] ??= []).push(items.join(" "));
  return position;
}

function bits(row, before, change) {
  const cells = row.items.map((bit, place) => {
    const onclick = () => change(row.items.with(place, bit === "1" ? "0" : "1"));
    const name = say("stuck.bit", { row: row.label, number: row.items.length - place });
    const className = before && before.items[place] !== bit ? "bit changed" : "bit";
    return element("button", { type: "button", className, onclick, "aria-label": name, "aria-pressed": bit === "1" }, bit);
  });
  const parts = [element("div", { className: "bits", dir: "ltr" }, ...cells)];
  if (!row.mirrored_for) return parts;
  const reading = element("code", {}, row.items.toReversed().join(""));
  return [...parts, element("p", { className: "help" }, say("stuck.reads", { who: row.mirrored_for }), reading)];
}

function cards(row, before, change) {
  const held = row.items.map((card, place) => {
    const onclick = () => change(row.items.toSpliced(place, 1));
    const name = say("stuck.remove", { card: row.cards[card], row: row.label });
    return element("button", { type: "button", className: "card", onclick, "aria-label": name }, row.cards[card]);
  });
  const options = Object.entries(row.cards).map(([value, name]) => element("option", { value }, name));
  const adder = element("select", { "aria-label": say("kit.add_to", { name: row.label }) }, element("option", { value: "" }, say("stuck.add")), ...options);
  // Arrow keys change a closed list at each press, so from the keyboard a card waits for Enter.
  let browsing = false;
  const add = () => adder.value && change([...row.items, adder.value], "last");
  adder.onpointerdown = () => (browsing = false);
  adder.onchange = () => browsing || add();
  adder.onkeydown = (event) => {
    browsing = ![" ", "Enter"].includes(event.key) && !event.altKey;
    if (event.key !== "Enter" || !adder.value) return;
    event.preventDefault();
    add();
  };
  return [element("div", { className: "cards", dir: "ltr" }, ...held, ...(row.items.length < row.most ? [adder] : []))];
}

/** Edits change `rows` in place. With no `onEdit`, they are only to be looked at. */
export function showRows(rows, earlier, onEdit) {
  const controlsOf = (label) => [...byId("rows").querySelectorAll(`[data-row="${CSS.escape(label)}"] :is(button, select)`)];
  const redraw = (label, place) => {
    showRows(rows, [], onEdit);
    const controls = controlsOf(label);
    (controls[place] ?? controls.at(-1))?.focus({ preventScroll: true });
    onEdit();
  };
  const matters = (row) => !row.shown_with || rows.some(({ items }) => items.includes(row.shown_with));
  const groups = rows.filter(matters).map((row) => {
    const change = (items, place = controlsOf(row.label).indexOf(document.activeElement)) => {
      row.items = items;
      redraw(row.label, place);
    };
    // Goals move up as they are reached, so a label alone does not say that it is the same row.
    const alike = rows.filter(({ key }) => key === row.key);
    const before = earlier.filter(({ key }) => key === row.key).at(alike.indexOf(row) - alike.length);
    const parts = (row.kind === "bits" ? bits : cards)(row, before, change);
    if (alike.length > 1 && alike[0] === row) {
      const onclick = () => {
        rows.splice(rows.indexOf(row), 1);
        redraw(alike[1].label, 0);
      };
      parts.push(element("button", { type: "button", className: "quiet", onclick }, say("stuck.reached")));
    }
    const legend = element("legend", {}, row.label, " ", element("small", {}, row.note));
    return element("fieldset", { "data-row": row.label, className: `row ${row.kind}-row`, disabled: !onEdit }, legend, ...parts);
  });
  byId("rows").replaceChildren(...groups);
}
