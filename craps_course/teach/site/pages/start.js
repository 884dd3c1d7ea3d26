// Runs before JupyterLite does. Python reaches saved files and input() through a service worker.
const site = new URL("..", import.meta.url);
const CHANGED_BY_UPDATES = ["jupyter-lite.json", "python/pyodide-lock.json"];
const RELOADED = "craps-course-reloaded";

async function startWorker() {
  const script = new URL("service-worker.js?enableCache=false", site);
  const registration = await navigator.serviceWorker.register(script);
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
  const note = document.createElement("div");
  note.id = "course-blocked";
  note.setAttribute("role", "alert");
  note.style.cssText = `position: fixed; z-index: 100000; inset: auto 16px 32px; margin: auto;
    max-width: 46em; padding: 14px 18px; border: 2px solid #b45f06; border-radius: 8px;
    background: #fff6e5; color: #1f2328; font: 16px/1.5 system-ui, sans-serif`;
  note.textContent = `This browser is blocking service workers. Without them Python cannot read
    your saved lessons, so earlier work, input(), the games and handing in will fail. ${cure} `;
  const close = note.appendChild(document.createElement("button"));
  close.textContent = "Close";
  close.onclick = () => note.remove();
  document.body.append(note);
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

export const ready = Promise.allSettled([startWorker().catch(explain), ...refreshed]);
