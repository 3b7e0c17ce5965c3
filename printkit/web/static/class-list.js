// The class: its names, which are always in a box to edit, its size, and the paper that it takes.

import { baseName, button, element, turns } from "./common.js";
import { file, text } from "./fields.js";
import { askAbout, bytesOf, keep, TYPED } from "./files.js";
import { notify } from "./notices.js";
import * as settings from "./settings.js";
import { fieldLabel, language, languageName, say, withCommas } from "./words.js";
import { undo } from "./work.js";

const READING_PAUSE = 250;
// These speak of one file, and would be wrong for the next.
const COLUMNS = ["encoding", "keep_rows", "sheet", "name_column", "group_column", "level_column", "large_print_column", "language_column"].map((name) => `class.${name}`);
const NO_COLUMNS = Object.fromEntries(COLUMNS.map((key) => [key, ""]));

export let pupils = []; // of the list, as it was last read
const followers = new Map();
export const onPupils = (name, follower) => followers.set(name, follower);

const roster = () => String(settings.get("class.roster") ?? "");
const reading = () => JSON.stringify([roster(), COLUMNS.map(settings.get)]);

function pupilItem({ name, group, level, large_print: largePrint, language: own }) {
  const notes = [group && say("kit.group", { name: group }), level && say("kit.level", { number: level }), largePrint && say("kit.large_print"), own && languageName(own, language)];
  return element("li", {}, element("bdi", {}, name), " ", element("small", {}, withCommas(notes.filter(Boolean))));
}

const howItem = ({ key, value }) => element("li", {}, element("b", {}, fieldLabel(settings.game(), key)), " ", element("bdi", {}, value));

function leftOutItem({ row, text: shown, keepable }) {
  const keepIt = () => {
    settings.set("class.keep_rows", [...settings.listed(settings.get("class.keep_rows")), String(row)]);
    document.getElementById("names").focus(); // the button is about to go
  };
  const add = button(say("kit.add"), keepIt, { className: "quiet", "aria-label": `${say("kit.add")} ${shown}` });
  return element("li", {}, say("kit.left_out", { name: shown }), " ", ...(keepable ? [add] : []));
}

export function classList(field) {
  const area = element("textarea", { id: "names", rows: 4, placeholder: say("kit.names_hint"), spellcheck: false });
  const [title, list] = [element("summary"), element("ol", { id: "pupils" })];
  const [how, leftOut] = ["read-as", "left-out"].map((id) => element("ul", { id, className: "help" }));
  const understood = element("details", { hidden: true }, title, how, list, leftOut);
  const [readingTurn, choosingTurn] = [turns(), turns()];
  let read, inTheBox, waiting;

  area.oninput = () => {
    const was = baseName(roster());
    choosingTurn();
    inTheBox = area.value.trim() && keep(TYPED, new TextEncoder().encode(area.value).buffer);
    if (!was || was === TYPED) return settings.set(field.key, inTheBox, true);
    settings.setAll({ ...NO_COLUMNS, [field.key]: inTheBox }, field.key);
    notify(say("notice.list_edited", { name: was }), undo);
  };

  /** A file takes the place of the names only once it has been read as a list. */
  const take = async (path) => {
    const isLatest = choosingTurn();
    const { errors } = await askAbout("class", { class: { roster: path } });
    const mendable = errors?.every(({ key }) => COLUMNS.includes(key));
    if (!isLatest() || (errors && !mendable)) return errors;
    const replaces = roster();
    settings.setAll({ ...NO_COLUMNS, [field.key]: path });
    if (replaces) notify(say("notice.list_replaced", { name: baseName(path) }), undo);
  };
  const chooser = file(field, say("kit.choose_list"), take);

  async function readList(isLatest) {
    const answer = roster() ? await askAbout("class", settings.all()) : {};
    if (!isLatest()) return;
    if (answer.silent) read = null;
    pupils = answer.pupils ?? [];
    if (area.readOnly && !answer.silent) Object.assign(area, { value: answer.text ?? "", readOnly: false });
    title.textContent = say("kit.understood", { count: pupils.length });
    list.replaceChildren(...pupils.map(pupilItem));
    how.replaceChildren(...(answer.read_as ?? []).map(howItem));
    leftOut.replaceChildren(...(answer.left_out ?? []).map(leftOutItem));
    if (answer.left_out?.length) understood.open = true;
    understood.hidden = !pupils.length;
    followers.forEach((follower) => follower());
  }

  async function follow() {
    const [isLatest, path] = [readingTurn(), roster()];
    clearTimeout(waiting);
    if (path !== inTheBox) {
      // Nothing can be typed until the box holds the list, or one name would replace them all.
      Object.assign(area, { value: "", readOnly: Boolean(path) });
      const bytes = baseName(path) === TYPED && (await bytesOf(path));
      if (!isLatest()) return;
      if (bytes) Object.assign(area, { value: new TextDecoder().decode(bytes), readOnly: false });
      inTheBox = area.readOnly ? null : path;
    }
    waiting = setTimeout(readList, READING_PAUSE, isLatest);
  }

  const show = () => {
    chooser.show();
    chooser.parts[1].hidden ||= baseName(roster()) === TYPED;
    if (read === reading()) return;
    read = reading();
    follow();
  };
  field.label = say("kit.names");
  return { parts: [area, understood, ...chooser.parts], show, labelled: area.id };
}

/** With a list, the size is the list's. The number that was typed comes back if the list goes. */
export function classSize(field) {
  const { parts, show: showTyped } = text(field);
  const [input, counted] = [parts[0], element("p", { className: "help" })];
  input.inputMode = "numeric";
  const show = (about, typing = true) => {
    input.disabled = Boolean(roster());
    counted.textContent = roster() ? say("kit.counted") : settings.get(field.key) ? "" : say("kit.no_class");
    if (roster()) input.value = pupils.length || "";
    else showTyped(null, typing);
  };
  onPupils(field.key, show);
  return { parts: [...parts, counted], show };
}
