// Runs in JupyterLab's page, before it starts: opens one lesson, quickly, and looks after the work.
import { inSite, readCourse } from "./course.js";
import { localKey } from "./database.js";
import { readAhead } from "./drive.js";
import { guardWork, saveAll } from "./guard.js";
import { askToKeep, NOT_KEPT, saveCopy, workButtons } from "./my-work.js";
import { element, removeNote, showError, showNote } from "./page.js";
import { onApp } from "./start.js";
import { dropStaleCopies, offerUpdate } from "./update.js";
import { latestLesson, onChange, recoverUnsaved } from "./work.js";

const SET_UP_MS = 1000;
const ONE_CELL_MS = 5;
const WARNED = localKey("warned");
const linked = new URLSearchParams(location.search).getAll("path");
const recovered = recoverUnsaved().catch(showError).then(dropStaleCopies).catch(console.warn);
const pythonSettled = startKernelEarly()
  .catch(console.warn)
  .then(() => new Promise((resolve) => setTimeout(resolve, SET_UP_MS)));
const stopWaiting = () => document.getElementById("course-loading")?.remove();

// Python and JupyterLab take about as long to load, so they may as well do it side by side.
async function startKernelEarly() {
  // JupyterLite uses another worker on an isolated page, and ours must be under the service worker.
  if (crossOriginIsolated || !(await navigator.serviceWorker?.getRegistration())) return;
  const [course] = await Promise.all([readCourse(), navigator.serviceWorker.ready]);
  const name = course.lessons[linked[0]]?.unit ?? "";
  const early = new Worker(inSite("course/kernel-worker.js"), { type: "module", name });
  const PlainWorker = Worker;
  window.Worker = function (address, options) {
    if (!String(address).includes("/comlink.worker.")) return new PlainWorker(address, options);
    window.Worker = PlainWorker;
    return early;
  };
  showNote("waiting", "Starting Python. You can read on: any cell that you run will wait for it.", null);
  const cause = await new Promise((resolve) => {
    early.addEventListener("error", () => resolve("Check your connection."));
    early.addEventListener("message", ({ data }) => data.courseKernel && resolve(data.cause));
  });
  removeNote("waiting");
  if (cause) showError(new Error(`Python could not start. ${cause} Then reload the page.`));
}

// JupyterLab draws a lesson's cells in idle moments, but Python needs those moments to start and to
// run the set-up cell. So it draws one at a time until the screen is full, and the rest wait for
// Python, or for the student to scroll.
function drawUnseenCellsLater(app) {
  const whenIdle = window.requestIdleCallback?.bind(window);
  if (!whenIdle) return;
  const released = new Promise((resolve) => {
    pythonSettled.then(resolve);
    for (const event of ["scroll", "resize"]) addEventListener(event, resolve, { capture: true, once: true });
  }).then(() => (window.requestIdleCallback = whenIdle));
  window.requestIdleCallback = (task, options) => {
    const cells = app.shell.currentWidget?.content?.widgets ?? [];
    const next = cells.findIndex((cell) => cell.isPlaceholder?.());
    if (!options || next < 0) return whenIdle(task, options);
    const isUnseen = cells[next - 1]?.node.getBoundingClientRect().top > innerHeight;
    if (isUnseen) return released.then(() => whenIdle(task, options));
    return whenIdle(() => task({ timeRemaining: () => ONE_CELL_MS }), options);
  };
}

async function start(app) {
  // The last visit's tabs would each start a Python of their own.
  app.serviceManager.workspaces.fetch = async (id) => ({ data: {}, metadata: { id } });
  listSettingsOnce(app.serviceManager.settings, app.restored);
  await Promise.all([guardWork(app), recovered, app.restored]);
  addBar(app);
  drawUnseenCellsLater(app);
  onChange(() => app.commands.execute("filebrowser:refresh"));
  app.shell.currentChanged.connect(() => showInAddress(app.shell.currentWidget?.context?.path));
  for (const path of linked.length ? linked : [await latestLesson()].filter(Boolean)) {
    const opening = openFile(app, path);
    stopWaiting();
    await opening;
  }
  // JupyterLab saw no tabs, and so opened its launcher.
  const tabs = [...app.shell.widgets("main")];
  if (tabs.some((tab) => tab.context)) tabs.find((tab) => tab.id.startsWith("launcher"))?.dispose();
}

// The file list takes a second longer to get ready, and opening through it would wait for that.
async function openFile({ commands, serviceManager, shell }, path) {
  const file = await serviceManager.contents.get(path, { content: false }).catch(() => null);
  if (!file || file.type === "directory") return commands.execute("filebrowser:open-path", { path });
  const tab = await commands.execute("docmanager:open", { path });
  // This early, the page may not be laid out yet, and a tab that cannot be seen takes no focus.
  tab?.revealed.then(() => requestAnimationFrame(() => shell.currentWidget ?? shell.activateById(tab.id)));
  commands.execute("filebrowser:go-to-path", { path, dontShowBrowser: true });
  readAhead(serviceManager.contents, path).catch(console.warn);
}

// JupyterLite reads every plugin's settings again for each one that it is asked for.
function listSettingsOnce(settings, started) {
  const list = settings.list.bind(settings);
  let listed;
  settings.list = async (query) => (query ? list(query) : structuredClone(await (listed ??= list())));
  started.then(() => (settings.list = list));
}

// A reload then shows whichever lesson the student has moved on to.
function showInAddress(path) {
  if (!path) return;
  const address = new URL(location);
  address.searchParams.set("path", path);
  history.replaceState(history.state, "", address);
}

function addBar(app) {
  const home = element("a", { href: inSite("index.html") }, "All lessons");
  const buttons = workButtons(saveAll, () => app.shell.currentWidget?.context?.path);
  document.body.append(element("nav", { id: "course-bar", ariaLabel: "Your work" }, home, buttons));
}

async function lookAfterWork() {
  offerUpdate(saveAll).catch(console.warn);
  if ((await askToKeep()) || localStorage[WARNED]) return;
  localStorage[WARNED] = "yes";
  showNote("not-kept", NOT_KEPT, { "Save a copy": () => saveCopy(saveAll) });
}

onApp((app) => start(app).catch(showError).finally(stopWaiting).then(() => pythonSettled).then(lookAfterWork));
