// Offers the corrections in a rebuilt site to a student who has saved their own copy of a lesson.
// One that they have not saved comes from the site anyway.
import { readCourse, servedFile } from "./course.js";
import { blanks } from "./database.js";
import { bytesOf, fromBytes, notebookOf, versionOf, withVersion } from "./files.js";
import { Python } from "./jobs.js";
import { withPython } from "./my-work.js";
import { element, paragraph, showNote } from "./page.js";
import { rememberBlank, replaceFiles, savedFiles } from "./work.js";

const HOLDS_NO_WORK = /^[^/]+\/(edition|answers)\.json$/;

// A saved copy of one of the instructor's other files would hide next week's for good.
export async function dropStaleCopies() {
  const [course, saved] = await Promise.all([readCourse(), savedFiles()]);
  const unedited = async (path) => (await (await servedFile(path)).text()) === new TextDecoder().decode(bytesOf(saved.get(path)));
  for (const path of [...saved.keys()].filter((name) => name in course.files && !name.endsWith(".ipynb"))) {
    if (HOLDS_NO_WORK.test(path) || (await unedited(path))) await replaceFiles([{ path }], "update", saved);
  }
}

export async function offerUpdate(saveAll = () => {}) {
  const saved = await savedFiles();
  for (const [path, file] of saved) await rememberBlank(path, file);
  if (!(await outdatedIn(saved)).length) return;
  const python = new Python();
  const { corrections, unaffected } = await planUpdate(python, saved).finally(() => python.stop());
  if (corrections.length) {
    const lessons = corrections.length === 1 ? "a lesson" : `${corrections.length} lessons`;
    showNote("update", `There is an update to ${lessons} that you have opened.`, { "See the update": () => review(saveAll) });
  }
  await saveUpdated(unaffected, saved);
}

async function outdatedIn(saved) {
  const [course, known] = await Promise.all([readCourse(), blanks.all()]);
  return [...saved].filter(([path, file]) => {
    if (path in course.lessons) return notebookOf(file) && versionOf(file) !== course.files[path];
    // It was a lesson once, so the instructor may have renamed it.
    return known.get(versionOf(file))?.path === path;
  });
}

async function planUpdate(python, saved) {
  const [course, known, outdated] = await Promise.all([readCourse(), blanks.all(), outdatedIn(saved)]);
  const given = outdated.map(([path, file]) => [path, known.get(versionOf(file))]).filter(([, blank]) => blank);
  const { result, files } = await python.run("update", { saved, given }, JSON.stringify(outdated.map(([path]) => path)));
  const marked = (path, file, from = path) => ({
    path,
    file: withVersion(file, course.files[path]),
    // A file's time says which lesson to carry on with, and which of two copies a grader takes.
    modified: Date.parse(saved.get(from).last_modified) + 1,
  });
  return {
    corrections: result.corrected.map(({ path, from, note }) => ({ ...marked(path, fromBytes(path, files.get(path)), from), from, note })),
    // These are marked as up to date, so that no later visit has to look again.
    unaffected: result.unaffected.map((path) => marked(path, saved.get(path))),
  };
}

async function saveUpdated(changes, seen) {
  const renamed = changes.filter(({ path, from = path }) => from !== path);
  for (const { path, file } of changes) await rememberBlank(path, file);
  await replaceFiles([...changes, ...renamed.map(({ from }) => ({ path: from }))], "update", seen);
}

function review(saveAll) {
  return withPython("Update your lessons", async (dialog, python) => {
    dialog.wait("Comparing your lessons with the new ones");
    await saveAll();
    const saved = await savedFiles();
    const { corrections } = await planUpdate(python, saved);
    if (!corrections.length) return dialog.show([paragraph("Your lessons are up to date.")]);
    const rows = corrections.map(({ path, note }) => element("li", {}, element("strong", {}, path), element("small", {}, note)));
    async function accept() {
      await saveUpdated(corrections, saved);
      dialog.show([paragraph("Your lessons are up to date. The versions from before are under Earlier copies.")]);
    }
    const rule = paragraph("Every answer and every cell that you added stays as you wrote it.");
    dialog.show([element("ul", { className: "course-rows" }, rows), rule], { Update: accept });
  });
}
