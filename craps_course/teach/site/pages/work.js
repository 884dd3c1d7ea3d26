// The student's saved work. Whatever changes it keeps an earlier copy first.
import { readCourse, servedFile } from "./course.js";
import { blanks, copies, files, localKey } from "./database.js";
import { bytesOf, cellsOf, missingFrom, versionOf, withoutOutputs, writingIn } from "./files.js";

// Edits have a limit of their own, so that typing cannot push out what an accident replaced.
const COPIES_OF_A_KIND = 15;
const ALWAYS_KEPT = 3;
const UNSAVED = localKey("unsaved ");
const otherTabs = new BroadcastChannel(localKey("changes"));
const listeners = [];

export const isCode = (path) => /\.(ipynb|py)$/i.test(path);
export const alone = (work) => navigator.locks?.request(localKey("writing"), work) ?? work();

export async function savedFiles() {
  return new Map([...(await files.all())].filter(([, file]) => file.type !== "directory"));
}

export function onChange(listener) {
  listeners.push(listener);
  otherTabs.addEventListener("message", () => listener());
}

export function announceChange() {
  otherTabs.postMessage(null);
  listeners.forEach((listener) => listener());
}

// Call this before `next` takes the file's place, or with none before it is deleted.
export async function keepBefore(path, next, reason) {
  // A program may rewrite its data files without end, so those are kept only from a restore.
  const old = (isCode(path) || reason === "restore") && (await files.get(path));
  if (!old || old.type === "directory" || (next && writingIn(old) === writingIn(next))) return false;
  if (reason === "edit" && !missingFrom(cellsOf(next), cellsOf(old)).length) return false;
  await keepCopy(path, old, reason, next);
  return true;
}

export async function keepCopy(path, file, reason, current) {
  const copy = { time: Date.now(), reason, file: withoutOutputs(file) };
  const isKind = (other) => (other.reason === "edit") === (reason === "edit");
  await copies.change(path, (kept = []) => {
    const writing = writingIn(file);
    const all = [copy, ...kept.filter((old) => !isKind(old) || writingIn(old.file) !== writing)];
    const ofKind = all.filter(isKind);
    if (ofKind.length <= COPIES_OF_A_KIND) return all;
    const dropped = leastMissed(ofKind.slice(ALWAYS_KEPT), all, current ? cellsOf(current) : []);
    return all.filter((other) => other !== dropped);
  });
}

// The copy with the least text that is found nowhere else, and the oldest of those.
function leastMissed(candidates, all, current) {
  const cells = new Map(all.map((copy) => [copy, cellsOf(copy.file)]));
  const sizes = candidates.map((copy) => {
    const elsewhere = all.flatMap((other) => (other === copy ? current : cells.get(other)));
    return missingFrom(elsewhere, cells.get(copy)).flatMap((cell) => cell.lacked).join("").length;
  });
  return candidates[sizes.lastIndexOf(Math.min(...sizes))];
}

// Each change has a `path`, a `file` or none to delete it, and perhaps a `modified` time.
// Given `seen`, the files as the student was shown them, it refuses if they have changed since.
export async function replaceFiles(changes, reason, seen) {
  await alone(async () => {
    const now = await files.all();
    const writing = (saved, path) => saved.has(path) && writingIn(saved.get(path));
    const moved = seen && changes.find(({ path }) => writing(now, path) !== writing(seen, path));
    if (moved) throw new Error(`${moved.path} has just changed in another tab. Try again.`);
    for (const { path, file } of changes) await keepBefore(path, file, reason);
    for (const { path, file, modified = Date.now() } of changes) {
      await (file ? write(path, file, modified) : files.remove(path));
    }
  });
  announceChange();
}

async function write(path, file, modified) {
  const time = new Date(modified).toISOString();
  const entry = (at) => ({ name: at.split("/").pop(), path: at, created: time, last_modified: time, writable: true });
  for (const { index } of path.matchAll("/")) {
    const folder = { type: "directory", format: "json", mimetype: "", content: null, size: 0 };
    await files.change(path.slice(0, index), (old) => old ?? { ...entry(path.slice(0, index)), ...folder });
  }
  const mimetype = { json: "application/json", text: "text/plain" }[file.format] ?? "application/octet-stream";
  const type = path.endsWith(".ipynb") ? "notebook" : "file";
  await files.put(path, { ...entry(path), ...file, type, mimetype, size: bytesOf(file).length });
}

// An update needs the blank lesson that a copy grew from, and a rebuilt site no longer has it.
export async function rememberBlank(path, file) {
  const version = versionOf(file);
  if (!version || version !== (await readCourse()).files[path] || (await blanks.get(version))) return;
  const blank = { path, format: "json", content: await (await servedFile(path)).json() };
  await blanks.put(versionOf(blank), blank);
}

// A closing page has no time for a real save, so the next page to open finishes it.
export function leaveUnsaved(path, file, base) {
  localStorage[`${UNSAVED}${Math.random()}`] = JSON.stringify({ path, file: withoutOutputs(file), base });
}

export async function recoverUnsaved() {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(UNSAVED))) {
    if (!localStorage[key]) continue; // Another tab has just dealt with it.
    const { path, file, base } = JSON.parse(localStorage[key]);
    const saved = await files.get(path);
    if (!saved || writingIn(saved) === base) await replaceFiles([{ path, file }], "edit");
    else if (writingIn(saved) !== writingIn(file)) await keepCopy(path, file, "unsaved", saved);
    localStorage.removeItem(key);
  }
}

// The lesson that was saved last, if any has been.
export async function latestLesson() {
  const [course, saved] = await Promise.all([readCourse(), savedFiles()]);
  const time = (path) => Date.parse(saved.get(path).last_modified);
  const opened = Object.keys(course.lessons).filter((path) => saved.has(path));
  return opened.sort((one, other) => time(one) - time(other)).pop();
}
