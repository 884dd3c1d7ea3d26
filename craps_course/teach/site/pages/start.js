// Runs before JupyterLite does. Python reaches saved files and input() through a service worker.
import { site } from "./course.js";
import { serveFolders } from "./drive.js";
import { showNote } from "./page.js";

const CHANGED_BY_UPDATES = ["jupyter-lite.json", "python/pyodide-lock.json"];
const RELOADED = "craps-course-reloaded";

async function startWorker() {
  const script = new URL("service-worker.js?enableCache=false", site);
  const registration = await navigator.serviceWorker.register(script);
  // Without this mark JupyterLite registers the worker afresh, and a kernel that starts meanwhile
  // sees no files. The browser itself replaces a worker whose script has changed.
  const settings = await (await refreshed[0]).json();
  localStorage[`${script}-version`] = settings["jupyter-config-data"].appVersion;
  // A forced reload bypasses a running worker, and only an ordinary one brings it back.
  const bypassed = registration.active?.state === "activated" && !navigator.serviceWorker.controller;
  if (bypassed && !sessionStorage[RELOADED]) {
    sessionStorage[RELOADED] = "yes";
    location.reload();
  } else {
    sessionStorage.removeItem(RELOADED);
  }
}

function explain() {
  const cure = isSecureContext
    ? "Leave private browsing, or allow this site to store data, then reload."
    : "They work only at an https address, so ask your instructor for one.";
  const text = `This browser is blocking service workers. Without them Python cannot read your saved
    lessons, so earlier work, input(), the games and handing in will fail. ${cure}`;
  showNote("blocked", text, {}, "alert");
}

// A console cancels Enter on its way down, to keep it for its prompt. The dashboard needs that key.
addEventListener("keydown", (event) => {
  const output = event.target.closest?.(".jp-CodeConsole .jp-OutputArea");
  if (output && event.key === "Enter") {
    event.preventDefault = () => {};
    output.addEventListener("keydown", () => delete event.preventDefault, { capture: true, once: true });
  }
}, { capture: true });

// A host may let browsers keep these for days, and an old one names files that have gone.
const refreshed = CHANGED_BY_UPDATES.map((name) => fetch(new URL(name, site), { cache: "no-cache" }));

// Likewise for lessons, where autosave would make an old one the student's own for good.
const LESSONS = ["files/", "api/contents/"].map((folder) => new URL(folder, site).href);
const plainFetch = window.fetch.bind(window);
window.fetch = (resource, options) => {
  const address = new URL(resource.url ?? resource, location).href;
  const isLesson = LESSONS.some((folder) => address.startsWith(folder));
  return plainFetch(resource, isLesson ? { ...options, cache: "no-cache" } : options);
};

const appListeners = [(app) => serveFolders(app.serviceManager.contents)];
export const onApp = (listener) => appListeners.push(listener);

// JupyterLite announces itself only by setting this name.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
    for (const listener of appListeners) listener(app);
  },
});

export const ready = Promise.allSettled([startWorker().catch(explain), ...refreshed]);
