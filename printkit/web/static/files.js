// The person's files. The page keeps them, and hands them over whenever Python turns out to lack them.
//
// Settings name a file as files/<ten digits>/<name>. Its folder is its home, which never changes.

import { keptFiles } from "./storage.js";
import { ask, fetchFile, send } from "./transport.js";
import { say } from "./words.js";

export const TYPED = "pasted.txt"; // the names that are typed into the page
const MOST_MEGABYTES = 50;
const held = new Map(); // by home, the bytes of each file by its name

const homesIn = (value) => [...new Set(JSON.stringify(value).match(/(?<=")files\/[0-9a-f]{10}(?=\/)/g))];

async function filesOf(home) {
  const files = held.get(home) ?? (await keptFiles.read(home));
  if (files) held.set(home, files);
  return files;
}

function hold(home, files) {
  held.set(home, files);
  return keptFiles.write(home, files);
}

/** Gives its path. */
export function keep(name, bytes) {
  const digits = [...crypto.getRandomValues(new Uint8Array(5))].map((each) => each.toString(16).padStart(2, "0"));
  const home = `files/${digits.join("")}`;
  const safe = name.replaceAll(/[^\p{L}\p{N}\p{M}._ -]/gu, "_").slice(-50).replaceAll(/^[ .]|[ .]$|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)/gi, "_");
  hold(home, { [safe]: bytes });
  return `${home}/${safe}`;
}

export function refusalOf(file) {
  return file.size > MOST_MEGABYTES * 1e6 ? [{ message: say("message.too_large", { count: MOST_MEGABYTES }) }] : null;
}

export async function bytesOf(path) {
  const [home] = homesIn(path);
  return home && (await filesOf(home))?.[path.slice(home.length + 1)];
}

/** Both sides come to hold every file that the settings name. Gives an answer if that fails. */
export async function share(settings) {
  const homes = homesIn(settings);
  const answer = homes.length ? await ask("files", { homes }) : {};
  if (answer.errors) return answer;
  for (const home of homes) {
    const [ours, theirs] = [await filesOf(home), answer.held[home]];
    const fetched = {};
    for (const name of ours ? Object.keys(ours).filter((each) => !theirs.includes(each)) : theirs) {
      const path = `${home}/${name}`;
      const reply = await (ours ? send(path, new File([ours[name]], "file"), "PUT") : fetchFile(path));
      if (reply.errors) return reply;
      if (!ours) fetched[name] = await reply.blob.arrayBuffer();
    }
    if (!ours && theirs.length) await hold(home, fetched);
  }
  return null;
}

export const askAbout = async (path, settings, more = {}) => (await share(settings)) ?? ask(path, { settings, ...more });

/** Removes the files that no step of the work names any more. */
export async function tidy(states) {
  const homes = await keptFiles.homes();
  const named = homesIn(states());
  for (const home of homes) if (!named.includes(home) && !held.has(home)) await keptFiles.remove(home);
}
