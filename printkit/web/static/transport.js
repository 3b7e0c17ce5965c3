// Requests, to `printkit serve` or to Python in a worker. Nothing else on the page knows which.

import { say } from "./words.js";

const escaped = (path) => path.split("/").map(encodeURIComponent).join("/");

/** Gives a status, a Blob, and the name to save it under. */
let carry = async ({ method, path, json, file }) => {
  let body = json && new Blob([json], { type: "application/json" });
  if (file) (body = new FormData()).append("file", file);
  const response = await fetch(`api/${escaped(path)}`, { method, body });
  const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  return { status: response.status, blob: await response.blob(), name };
};
let silence = "message.no_answer";

/** Resolves when Python is ready, to whether it could start. Requests wait for it. */
export function useWorker(runtime) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = new Map();
  let count = 0;
  let building = {};
  const post = (message) =>
    new Promise((resolve, reject) => {
      waiting.set((count += 1), { resolve, reject });
      worker.postMessage({ id: count, ...message });
    });
  worker.onmessage = ({ data: { id, failure, ...reply } }) => {
    waiting.get(id)[failure ? "reject" : "resolve"](failure ?? reply);
    waiting.delete(id);
  };
  worker.onerror = (error) => waiting.forEach(({ reject }) => reject(error));
  const ready = post({ runtime });
  silence = "message.no_python";
  carry = async (request) => {
    await ready;
    // A busy worker hears no messages, but it can see that an address has been revoked.
    const starts = request.path === "builds";
    if (starts || (request.method === "DELETE" && request.path === building.path)) URL.revokeObjectURL(building.ticket);
    const mine = starts ? (building = { ticket: URL.createObjectURL(new Blob()) }) : {};
    const { status, body, type, name } = await post({ ...request, ticket: mine.ticket });
    if (starts) mine.path = `builds/${JSON.parse(new TextDecoder().decode(body)).id}`;
    return { status, blob: new Blob([body], { type }), name };
  };
  return ready.then(() => true, () => false);
}

/** An answer has `errors` if anything went wrong, and is `lost` if the question may be worth asking again. */
async function answered(request, read) {
  try {
    const reply = await carry(request);
    return reply.status < 400 ? await read(reply) : { ...JSON.parse(await reply.blob.text()), lost: reply.status === 404 };
  } catch {
    return { errors: [{ key: "", message: say(silence) }], lost: true, silent: true };
  }
}

const asJson = async ({ blob }) => JSON.parse(await blob.text());

export const ask = (path, body, method = body ? "POST" : "GET") => answered({ method, path, json: body && JSON.stringify(body) }, asJson);
export const send = (path, file, method = "POST") => answered({ method, path, file }, asJson);
export const fetchFile = (path) => answered({ method: "GET", path }, (reply) => reply);
