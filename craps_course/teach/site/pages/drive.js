// Lets Python read a whole folder in two trips to the busy page, where JupyterLite makes several
// for each file. The kernel asks for a made-up file in the folder, and the page answers.
import { servedFile } from "./course.js";
import { files } from "./database.js";

const LISTING = ".craps-course-listing";
const NOTEBOOKS = ".craps-course-notebooks";
const FOLDER_MODE = 0o40777;
const FILE_MODE = 0o100666;
const FRESH_MS = 1000;

const within = (folder, name) => `${folder}/${name}`;
const split = (path) => [path.slice(0, Math.max(0, path.lastIndexOf("/"))), path.split("/").pop()];

// Runs in the page, on JupyterLab's contents manager.
export function serveFolders(contents) {
  const get = contents.get.bind(contents);
  contents.get = async (path, options) => {
    const [folder, name] = split(path);
    if (name !== LISTING && name !== NOTEBOOKS) return get(path, options);
    const { content } = await get(folder, { content: true });
    const entries = name === LISTING ? content.map(described) : await notebooksAmong(content);
    return { type: "file", format: "json", content: entries };
  };
}

const described = ({ name, type, size, created, last_modified }) => [name, { type, size, created, last_modified }];

// One that cannot be read here is left to JupyterLite.
async function notebooksAmong(entries) {
  const notebooks = entries.filter(({ name, type }) => type !== "directory" && name.endsWith(".ipynb"));
  const reading = notebooks.map(async (entry) => {
    const saved = entry.content ? entry : await files.get(entry.path);
    const { format, content } = saved ?? { format: "json", content: await blankLesson(entry.path) };
    return [entry.name, { format, content: saved && format === "json" ? JSON.stringify(content) : content }];
  });
  return (await Promise.allSettled(reading)).flatMap(({ value }) => (value ? [value] : []));
}

const blankLessons = new Map();

function blankLesson(path) {
  if (!blankLessons.has(path)) blankLessons.set(path, servedFile(path).then((reply) => reply.text()));
  return blankLessons.get(path);
}

// Downloads what a lesson's set-up cell will read, while Python is still starting.
export const readAhead = (contents, lesson) => contents.get(within(split(lesson)[0], NOTEBOOKS));

// Runs in the kernel. What it has learnt serves until the cell ends or writes, for a second at most.
export function askByFolder(drive) {
  const ask = drive.request.bind(drive);
  const known = new Map();
  const listed = new Set();
  const readWhole = new Set();

  // Undefined where there is no such folder.
  function fetched(folder, name, mayAsk = true) {
    const path = within(folder, name);
    if (!(known.get(path)?.until > Date.now())) {
      if (!mayAsk) return undefined;
      const file = ask({ method: "get", path });
      known.set(path, { entries: file ? new Map(JSON.parse(file.content)) : undefined, until: Date.now() + FRESH_MS });
      setTimeout(() => known.clear());
    }
    return known.get(path).entries;
  }

  const shortCuts = {
    readdir(path) {
      const folder = path.replace(/\/$/, "");
      listed.add(folder);
      const entries = fetched(folder, LISTING);
      return entries && [...entries.keys()];
    },
    lookup(path) {
      const [folder, name] = split(path);
      const entries = fetched(folder, LISTING);
      return entries && { ok: entries.has(name), mode: entries.get(name)?.type === "directory" ? FOLDER_MODE : FILE_MODE };
    },
    getattr(path) {
      const [folder, name] = split(path);
      const entry = name && fetched(folder, LISTING)?.get(name);
      if (!entry) return undefined;
      const { size, created, last_modified } = entry;
      const times = { atime: last_modified, mtime: last_modified, ctime: created, timestamp: 0 };
      return { dev: 1, nlink: 1, uid: 0, gid: 0, rdev: 0, size, blksize: 4096, blocks: size ?? 0, ...times };
    },
    // Python keeps what it has read, so only its first look at a folder needs every notebook.
    get(path) {
      const [folder, name] = split(path);
      if (!name.endsWith(".ipynb") || !listed.has(folder)) return undefined;
      const isFirst = !readWhole.has(folder);
      readWhole.add(folder);
      return fetched(folder, NOTEBOOKS, isFirst)?.get(name);
    },
  };

  drive.request = (request) => {
    const shortCut = shortCuts[request.method];
    if (!shortCut) known.clear();
    return shortCut?.(request.path) ?? ask(request);
  };
}
