// A proved setup, to project. Everything is upright, and a hand is shown only when it is asked for.

import { button, byId, element, turns } from "./common.js";
import { askAbout } from "./files.js";
import { message } from "./notices.js";
import { reworded } from "./problems.js";
import * as settings from "./settings.js";
import { say } from "./words.js";

const dealTurn = turns();
let dealtFor = null;

function bitRow({ label, items, key, mirrored_for: far }) {
  const tiles = items.map((bit) => element("span", { "data-bit": bit }, bit));
  const mirrored = far ? [element("p", {}, say("randomizer.from_seat", { who: far }), " ", element("code", {}, items.toReversed().join("")))] : [];
  const side = far ? [element("small", {}, say("randomizer.from_seat", { who: "A" }))] : [];
  return element("div", { className: `projected-row ${key}` }, element("h3", {}, label, ...side), element("div", { className: "tiles-of-bits", dir: "ltr" }, ...tiles), ...mirrored);
}

function secretHands(hands) {
  const open = element("p", { id: "open-hand", role: "status" }, say("randomizer.hands"));
  const buttons = hands.map(({ key, items, cards }) => {
    const toggle = ({ target }) => {
      const opens = target.ariaPressed !== "true";
      buttons.forEach((each) => each.setAttribute("aria-pressed", opens && each === target));
      open.dir = opens ? "ltr" : document.dir;
      open.replaceChildren(...(opens ? items.map((card) => element("b", {}, cards[card])) : [say("randomizer.hands")]));
    };
    return button(say("randomizer.show_hand", { who: key.at(-1).toUpperCase() }), toggle, { "aria-pressed": "false" });
  });
  return hands.length ? [element("div", { className: "secret" }, ...buttons, open)] : [];
}

/** Players of a game with bits sit apart, so its rows are laid out afresh. In any other, all see one picture. */
function projected({ rows }, { facts, picture }) {
  const bits = rows.filter(({ kind }) => kind === "bits");
  if (!bits.length) return [element("img", { src: picture.source, alt: say("randomizer.picture", { facts }) })];
  const board = element("div", { className: "projected" }, ...bits.map(bitRow));
  board.style.setProperty("--rows", bits.length);
  return [board, ...secretHands(rows.filter(({ kind, items }) => kind === "cards" && items.length))];
}

async function deal() {
  const [isLatest, tree] = [dealTurn(), settings.all()];
  dealtFor = tree;
  byId("dealt").setAttribute("aria-busy", "true");
  const dealt = await askAbout("randomize", tree, { hardness: byId("hardness").value });
  const [help, table] = dealt.errors ? [] : await Promise.all(["help", "table"].map((path) => askAbout(path, tree, dealt)));
  if (!isLatest()) return;
  const errors = dealt.errors ?? help.errors ?? table.errors;
  byId("dealt").removeAttribute("aria-busy");
  byId("deal-problems").replaceChildren(...(errors ?? []).map((each) => message(reworded([each.key, each.message].filter(Boolean).join(": ")))));
  if (errors) return void (dealtFor = null);
  const caption = element("figcaption", {}, element("code", {}, table.code), element("span", {}, table.facts));
  byId("dealt").replaceChildren(caption, ...projected(help, table));
}

const terms = (tree) => JSON.stringify([tree?.game, tree?.language, tree?.play, tree?.deck?.counts, tree?.deck?.immediates]);

/** A setup of another game, or for other players or cards, is of no use. */
export function visitRandomizer() {
  if (terms(dealtFor) === terms(settings.all())) return;
  byId("dealt").replaceChildren();
  deal();
}

export function startRandomizer() {
  byId("deal").onsubmit = (event) => {
    event.preventDefault();
    deal();
  };
  byId("fill").onclick = () => byId("dealt").requestFullscreen();
}
