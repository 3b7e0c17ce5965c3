// The one build that the preview, the print plan and the download all come from.

import { baseName, byId, element, pause, turns } from "./common.js";
import { keep, share } from "./files.js";
import { showPlan } from "./plan.js";
import { showFiles, showStale, startPreview } from "./preview.js";
import { showProblems } from "./problems.js";
import * as settings from "./settings.js";
import { ask, fetchFile } from "./transport.js";
import { say } from "./words.js";
import * as work from "./work.js";

const TYPING_PAUSE = 250;
const POLL_PAUSE = 120;
const RETRY_PAUSE = 1500;
const GROUPS = "groups.csv";

const buildTurn = turns();
// The settings as text, the build's path once it has one, `ended`, its last status, and `fetched`, its downloads.
let current = {};
let onAbout, onGroupsKept;

export function rebuild(again = false) {
  const asked = JSON.stringify(settings.all());
  if (asked === current.asked && !again) return;
  if (current.path) discard(current);
  current = { asked };
  showPlan({ state: "working" });
  showStale();
  current.ended = follow(current, buildTurn());
}

/** A download that is under way still needs its files. */
async function discard({ path, fetched }) {
  if (fetched) await fetched;
  await ask(path, undefined, "DELETE");
}

/** Python forgets a build when it is restarted, or has made many since. Then this makes it again. */
async function follow(build, isLatest) {
  for (let wait = TYPING_PAUSE; ; wait = RETRY_PAUSE) {
    await pause(wait);
    const status = isLatest() && (await attempt(build, isLatest));
    if (!isLatest()) return null;
    showProblems(status.lost && !status.silent ? {} : status);
    if (status.errors?.length && !status.lost) showPlan({ state: "failed" });
    if (!status.lost) return status;
  }
}

async function attempt(build, isLatest) {
  const tree = JSON.parse(build.asked);
  const refusal = await share(tree);
  // Files can be slow to hand over, and in the worker each build that starts stops the one before.
  if (refusal || !isLatest()) return refusal;
  const started = await ask("builds", { settings: tree });
  if (started.errors) return started;
  build.path = `builds/${started.id}`;
  for (let seen = ""; isLatest(); await pause(POLL_PAUSE)) {
    const status = await ask(build.path);
    if (!isLatest()) break;
    const news = JSON.stringify([status.state, Boolean(status.about), status.planned?.length, status.files?.length]);
    if (news !== seen && status.about) onAbout({ ...status.about, asked: tree });
    if (news !== seen && !status.errors.length) {
      showPlan(status);
      if (status.planned.length || status.state === "done") showFiles(build.path, status);
    }
    if (status.state !== "working") return status;
    seen = news;
  }
  return ask(build.path, undefined, "DELETE");
}

/** A file of the finished build, or the zip of them all. */
export async function download(path) {
  let got = { lost: true };
  for (const again of [false, true]) {
    if (!got.lost) break;
    rebuild(again);
    const build = current;
    const status = await build.ended;
    if (status?.state !== "done") return;
    const fetching = path ? fetchOne(build, path) : fetchKit(build, status);
    build.fetched = Promise.all([build.fetched, fetching]);
    got = await fetching;
  }
  if (got.errors) return showProblems(got);
  if (got.grouping) keepGroups(got.grouping);
  const link = element("a", { href: URL.createObjectURL(got.blob), download: got.name });
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

const fetchOne = async (build, path) => ({ ...(await fetchFile(`${build.path}/files/${path}`)), name: baseName(path) });

/** The zip and its groups. The settings are read first, since they can be changed before the replies come. */
async function fetchKit(build, { files }) {
  const [title, game, job, roster] = [kitName(), settings.game(), settings.job(), settings.get("class.roster")];
  const grouped = roster && files.some(({ path }) => path === GROUPS);
  const [zip, groups] = await Promise.all([fetchFile(`${build.path}/kit.zip`), grouped ? fetchOne(build, GROUPS) : {}]);
  if (zip.errors || groups.errors) return zip.errors ? zip : groups;
  const grouping = grouped && { game, job, roster, bytes: await groups.blob.arrayBuffer() };
  return { blob: zip.blob, name: zip.name.replace(/^kit/, () => title), grouping };
}

/** So that it can be told from the others in a folder of downloads. */
function kitName() {
  const job = settings.job() !== settings.SAVED && say(`job.${settings.job()}`);
  return [String(settings.get("class.name") ?? "").slice(0, 40), say(`game.${settings.game()}.title`), job].filter(Boolean).join(" - ");
}

function keepGroups({ bytes, ...madeFor }) {
  work.note("downloaded", { ...madeFor, groups: keep(GROUPS, bytes) });
  onGroupsKept();
}

export function startBuilding(aboutListener, groupsListener) {
  [onAbout, onGroupsKept] = [aboutListener, groupsListener];
  byId("zip").onclick = async ({ target }) => {
    if (target.matches('[aria-disabled="true"], [aria-busy]')) return;
    target.setAttribute("aria-busy", "true");
    await download();
    target.removeAttribute("aria-busy");
  };
  byId("plan").onclick = ({ target }) => target.dataset.path && download(target.dataset.path);
  startPreview(download, (path) => path === current.path && rebuild(true));
}
