// The browser's own storage: JupyterLite's saved files, and what we keep beside them.
import { site } from "./course.js";

// Both names hold the site's path, as JupyterLite's always has. The 1 is our format.
const THEIRS = `JupyterLite Storage - ${site.pathname}`;
const OURS = `craps-course 1 - ${site.pathname}`;

export const files = table(THEIRS, "files");
export const copies = table(OURS, "copies");
export const blanks = table(OURS, "blanks");

// For small things that must be written at once, even as the page closes.
export const localKey = (name) => `${OURS} ${name}`;

function table(database, name) {
  async function use(mode, work) {
    const connection = await connect(database, name);
    try {
      return await new Promise((resolve, reject) => {
        const transaction = connection.transaction(name, mode);
        const requests = [work(transaction.objectStore(name))].flat();
        transaction.oncomplete = () => resolve(requests.map((request) => request.result));
        transaction.onabort = () => reject(transaction.error);
      });
    } finally {
      // An open connection would hold up JupyterLite when it adds a store.
      connection.close();
    }
  }
  return {
    get: async (key) => (await use("readonly", (store) => store.get(key)))[0],
    put: (key, value) => use("readwrite", (store) => store.put(value, key)),
    remove: (key) => use("readwrite", (store) => store.delete(key)),
    async all() {
      const [keys, values] = await use("readonly", (store) => [store.getAllKeys(), store.getAll()]);
      return new Map(keys.map((key, index) => [key, values[index]]));
    },
    // In one transaction, so that two tabs cannot undo each other's change.
    change: (key, changed) =>
      use("readwrite", (store) => {
        const request = store.get(key);
        request.onsuccess = () => store.put(changed(request.result), key);
        return request;
      }),
  };
}

async function connect(database, name, version) {
  const request = indexedDB.open(database, version);
  request.onupgradeneeded = () => request.result.createObjectStore(name);
  const connection = await new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    // Another tab, or JupyterLite, took that version number first.
    request.onerror = () => (request.error.name === "VersionError" ? resolve() : reject(request.error));
  });
  if (connection?.objectStoreNames.contains(name)) return connection;
  connection?.close();
  return connect(database, name, connection && connection.version + 1);
}
