// What this browser keeps between visits: small values, and files. Either may be refused or full.

// Several sites can share an origin, each under its own path.
const NAME = `printkit ${new URL("..", import.meta.url).pathname}`;

let onRefusal = () => {};
export const whenRefused = (listener) => (onRefusal = listener);

export const kept = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(`${NAME} ${key}`));
    } catch {
      return null;
    }
  },
  write(key, value) {
    try {
      localStorage.setItem(`${NAME} ${key}`, JSON.stringify(value));
    } catch {
      onRefusal();
    }
  },
  /** Told when another tab changes it. */
  watch: (key, listener) => addEventListener("storage", (event) => event.key === `${NAME} ${key}` && listener()),
};

const finished = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));

let database;

async function withFiles(mode, act) {
  try {
    database ??= finished(Object.assign(indexedDB.open(NAME), { onupgradeneeded: ({ target }) => target.result.createObjectStore("files") }));
    const transaction = (await database).transaction("files", mode);
    transaction.onabort = onRefusal;
    const request = act(transaction.objectStore("files"));
    transaction.commit?.(); // at once, as the page may be about to close
    return await finished(request);
  } catch {
    if (mode === "readwrite") onRefusal();
  }
}

export const keptFiles = {
  read: (home) => withFiles("readonly", (store) => store.get(home)),
  write: (home, files) => withFiles("readwrite", (store) => store.put(files, home)),
  remove: (home) => withFiles("readwrite", (store) => store.delete(home)),
  homes: async () => (await withFiles("readonly", (store) => store.getAllKeys())) ?? [],
};

export async function forgetEverything() {
  await withFiles("readwrite", (store) => store.clear());
  for (const key of ["work", "table"]) kept.write(key, null);
}
