// The preview: each file of the build, as it is made, and its own pages.

import { baseName, button, byId, element, radio, turns, write } from "./common.js";
import { fetchFile } from "./transport.js";
import { fileTitle, say, withCommas } from "./words.js";

const narrow = matchMedia("(max-width: 52rem)"); // as in the style sheets
const atOnce = () => (narrow.matches ? 1 : 2);
const pagesTurn = turns();

let build = null; // its path and its items, while it is the latest
let chosen = "";
let first = 0;
let drawn = "";
let onLost;

/** A file, or a folder of exports, of which there can be hundreds. */
export function itemsOf(paths, files) {
  const made = new Map(files.map((file) => [file.path, file]));
  const items = new Map();
  for (const path of paths) {
    const name = path.includes("/") && !path.endsWith(".pdf") ? path.slice(0, path.lastIndexOf("/")) : path;
    if (!items.has(name)) items.set(name, { name, files: [] });
    items.get(name).files.push(made.get(path));
  }
  return [...items.values()].map((item) => ({ ...item, ready: item.files.every(Boolean) }));
}

const item = () => build?.items.find(({ name }) => name === chosen) ?? build?.items[0];

function pagesOf({ files }) {
  return files.flatMap(({ path, pages }) => {
    if (/\.(png|svg)$/.test(path)) return [{ route: `files/${path}`, name: baseName(path) }];
    const page = (_, n) => ({ route: `pages/${n + 1}/${path}`, name: say("preview.page", { name: path, number: n + 1 }) });
    return path.endsWith(".pdf") ? Array.from({ length: pages }, page) : [];
  });
}

/** Both of the Arabic script's rows of digits start at a multiple of 16. */
const westernDigits = (typed) => typed.normalize("NFKC").replaceAll(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16);

function amountOf({ files, ready }) {
  if (!ready) return "…";
  if (files.length > 1) return say("preview.count_files", { count: files.length });
  const [{ sheets, optional }] = files;
  return sheets ? withCommas([say("preview.sheets", { count: sheets }), ...(optional ? [say("preview.spare")] : [])]) : "";
}

export function showFiles(path, { planned, files }) {
  build = { path, items: itemsOf(planned, files) };
  const titles = JSON.stringify(build.items.map(({ name }) => [name, fileTitle(name)]));
  if (byId("shelf").dataset.titles !== titles) {
    byId("shelf").dataset.titles = titles;
    const choose = ({ target }) => {
      [chosen, first] = [target.value, 0];
      showPages();
    };
    byId("shelf").replaceChildren(...build.items.map(({ name }) => radio("file", name, choose, fileTitle(name), " ", element("small"))));
  }
  build.items.forEach((each, n) => {
    const tab = byId("shelf").children[n];
    tab.control.checked = each === item();
    tab.querySelector("small").textContent = amountOf(each);
  });
  showPages();
}

/** The last pages stay in view, faded, so that the screen does not flash at each change. */
export function showStale() {
  [build, drawn] = [null, ""];
  pagesTurn();
  byId("stage").dataset.stale = "";
  byId("advice-on-file").textContent = byId("pictures").firstChild ? say("preview.stale") : "";
  byId("download-one").hidden = true;
}

function showBar({ files }, count) {
  write(byId("advice-on-file"), files[0].advice);
  byId("download-one").hidden = files.length > 1;
  byId("pager").hidden = count <= atOnce();
  byId("page-number").value = first + 1;
  byId("page-count").textContent = say("preview.of", { count });
  byId("earlier").setAttribute("aria-disabled", !first);
  byId("later").setAttribute("aria-disabled", first + atOnce() >= count);
}

function figure(name, src) {
  const enlarge = () => {
    Object.assign(byId("closer").querySelector("img"), { src, alt: name });
    byId("closer").showModal();
  };
  return button(element("img", { src, alt: name }), enlarge, { "aria-label": say("preview.enlarge", { name }) });
}

async function showPages() {
  if (!build) return;
  const [{ path }, shown] = [build, item()];
  const pages = shown?.ready ? pagesOf(shown) : [];
  first = Math.max(0, Math.min(first, pages.length - 1));
  const wanted = JSON.stringify([path, shown?.name, shown?.ready, first, atOnce()]);
  if (wanted === drawn) return;
  drawn = wanted;
  const isLatest = pagesTurn();
  byId("stage").dataset.stale = "";
  if (shown && !shown.ready) return;
  if (shown) showBar(shown, pages.length);
  const some = pages.slice(first, first + atOnce());
  const replies = await Promise.all(some.map(({ route }) => fetchFile(`${path}/${route}`)));
  if (!isLatest()) return;
  if (replies.some((reply) => reply.errors)) return replies.some((reply) => reply.lost) && onLost(path);
  const figures = some.map(({ name }, n) => figure(name, URL.createObjectURL(replies[n].blob)));
  byId("pictures").querySelectorAll("img").forEach((old) => URL.revokeObjectURL(old.src));
  byId("pictures").replaceChildren(...(figures.length || !shown ? figures : [element("p", {}, say("preview.no_picture"))]));
  delete byId("stage").dataset.stale;
}

export function startPreview(download, lostListener) {
  onLost = lostListener;
  const turnTo = (page) => {
    first = page;
    showPages();
  };
  const turner = (by) => ({ target }) => target.ariaDisabled === "true" || turnTo(first + by * atOnce());
  byId("earlier").onclick = turner(-1);
  byId("later").onclick = turner(1);
  byId("page-number").onchange = ({ target }) => turnTo((parseInt(westernDigits(target.value), 10) || 1) - 1);
  byId("download-one").onclick = () => download(item().name);
  byId("closer").onclick = () => byId("closer").close();
  narrow.onchange = showPages;
}
