// The static site's other half: printkit on Pyodide, answering what the server would.

import * as pictures from "./pictures.js";

const PACKAGES = "/packages";
const UPLOADS = "/uploads";
const FONTS = `${PACKAGES}/printkit/data/templates/fonts`;
const LISTENING_MILLISECONDS = 40; // after an answer, since the next question often follows from it

let home, pyodide, python;
let queue = Promise.resolve();
let nextStep;

async function fetched(name) {
  const response = await fetch(new URL(name, home));
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

async function webAssembly(name) {
  const unpacked = (await fetched(name)).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** Pyodide has no other way to be handed its WebAssembly, and would wait for ever for any that failed. */
async function offerInterpreter() {
  const whole = await (await webAssembly("pyodide.bin")).blob();
  const plainFetch = self.fetch.bind(self);
  self.fetch = async (address, ...rest) => (String(address).endsWith(".wasm") ? new Response(whole) : plainFetch(address, ...rest));
}

async function loadResvg() {
  const { initWasm, Resvg } = await import(new URL("resvg.js", home));
  await initWasm(webAssembly("resvg.bin"));
  const names = pyodide.FS.readdir(FONTS).filter((name) => name.endsWith(".ttf") && !name.startsWith("Noto"));
  return { Resvg, fonts: names.map((name) => pyodide.FS.readFile(`${FONTS}/${name}`)) };
}

/** For Python, which cannot await in the middle of a build. Gives nothing if it fails. */
function fetchedAtOnce(address) {
  try {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", new URL(address, home), false);
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  } catch {
    return undefined;
  }
}

const isRevoked = (ticket) => fetchedAtOnce(ticket) === undefined;

async function start(runtime) {
  home = new URL(`../${runtime}/`, import.meta.url);
  const packages = fetched("printkit.zip").then((response) => response.arrayBuffer());
  packages.catch(() => {}); // it is awaited below, and reported from there
  const [{ loadPyodide }, module, lock, library] = await Promise.all([
    import(new URL("pyodide.js", home)),
    import(new URL("pyodide-module.js", home)),
    fetched("pyodide.json").then((response) => response.json()),
    fetched("standard-library.zip").then((response) => response.blob()),
    offerInterpreter(),
  ]);
  pyodide = await loadPyodide({
    indexURL: home.href,
    createPyodideModule: module.default,
    lockFileContents: lock,
    stdLibURL: URL.createObjectURL(library),
    env: { PYDANTIC_DISABLE_PLUGINS: "1" },
  });
  pyodide.FS.mkdirTree(UPLOADS);
  pyodide.unpackArchive(await packages, "zip", { extractDir: PACKAGES });
  pyodide.pyimport("sys").path.append(PACKAGES);
  python = pyodide.pyimport("printkit.web.worker").Worker(UPLOADS, { ...pictures }, isRevoked, fetchedAtOnce);
  return {};
}

async function answer({ method, path, json, file, ticket }) {
  const body = file ? new Uint8Array(await file.arrayBuffer()) : new TextEncoder().encode(json ?? "");
  const reply = python.answer(method, path, body, file?.name ?? "", ticket ?? "");
  const bytes = reply.body;
  const carried = { status: reply.status, type: reply.type, name: reply.download_name, body: bytes.toJs() };
  [bytes, reply].forEach((each) => each.destroy());
  if (file) await pictures.decodeUploads(pyodide.FS, UPLOADS, loadResvg);
  return carried;
}

/** Builds go on a file at a time, whenever no request is waiting. */
function goOn(after) {
  clearTimeout(nextStep);
  nextStep = setTimeout(() => inTurn(() => python?.advance() && goOn(0)), after);
}

const inTurn = (task) => (queue = queue.then(task).catch(console.error));

self.onmessage = ({ data }) => {
  clearTimeout(nextStep);
  inTurn(async () => {
    try {
      const reply = await (data.runtime ? start(data.runtime) : answer(data));
      self.postMessage({ id: data.id, ...reply }, reply.body ? [reply.body.buffer] : []);
    } catch (error) {
      console.error(error);
      self.postMessage({ id: data.id, failure: String(error) });
    }
    goOn(LISTENING_MILLISECONDS);
  });
};
