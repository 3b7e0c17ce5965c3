// The one build that the preview, the print plan and the download all come from.

import { baseName, byId, element, pause, turns } from "./common.js";
import { askAbout, keep } from "./files.js";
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
let current = {}; // the settings as text, the build's path once it has one, and `ended`, its last status
let onAbout;

export function rebuild(again = false) {
  const asked = JSON.stringify(settings.all());
  if (asked === current.asked && !again) return;
  if (current.path) ask(current.path, undefined, "DELETE");
  current = { asked };
  showPlan({ state: "working" });
  showStale();
  current.ended = follow(current, buildTurn());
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
  const started = await askAbout("builds", JSON.parse(build.asked));
  if (started.errors) return started;
  build.path = `builds/${started.id}`;
  for (let seen = ""; isLatest(); await pause(POLL_PAUSE)) {
    const status = await ask(build.path);
    if (!isLatest()) break;
    const news = JSON.stringify([status.state, Boolean(status.about), status.planned?.length, status.files?.length]);
    if (news !== seen && status.about) onAbout({ ...status.about, asked: JSON.parse(build.asked) });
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
  let reply = { lost: true };
  for (const again of [false, true]) {
    if (!reply.lost) break;
    rebuild(again);
    const build = current;
    if ((await build.ended)?.state !== "done") return;
    reply = await fetchFile(path ? `${build.path}/files/${path}` : `${build.path}/kit.zip`);
  }
  if (reply.errors) return showProblems(reply);
  const link = element("a", { href: URL.createObjectURL(reply.blob), download: path ? baseName(path) : reply.name.replace(/^kit/, kitName) });
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
  if (!path) await rememberGroups(current);
}

/** So that it can be told from the others in a folder of downloads. */
function kitName() {
  const job = settings.job() !== settings.SAVED && say(`job.${settings.job()}`);
  return [String(settings.get("class.name") ?? "").slice(0, 40), say(`game.${settings.game()}.title`), job].filter(Boolean).join(" - ");
}

async function rememberGroups(build) {
  const [roster, status] = [settings.get("class.roster"), await build.ended];
  if (!roster || !status?.files?.some(({ path }) => path === GROUPS)) return;
  const bytes = await (await fetchFile(`${build.path}/files/${GROUPS}`)).blob?.arrayBuffer();
  if (bytes && build === current) work.note({ downloaded: { game: settings.game(), job: settings.job(), roster, groups: keep(GROUPS, bytes) } });
}

export function startBuilding(aboutListener) {
  onAbout = aboutListener;
  byId("zip").onclick = async ({ target }) => {
    if (target.matches('[aria-disabled="true"], [aria-busy]')) return;
    target.setAttribute("aria-busy", "true");
    await download();
    target.removeAttribute("aria-busy");
  };
  byId("plan").onclick = ({ target }) => target.dataset.path && download(target.dataset.path);
  startPreview(download, (path) => path === current.path && rebuild(true));
}
