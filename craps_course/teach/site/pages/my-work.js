// The buttons that look after a student's work, and the browser's promise to keep it.
import { showEarlierCopies } from "./earlier.js";
import { fromBytes } from "./files.js";
import { Python } from "./jobs.js";
import { button, Dialog, element, paragraph } from "./page.js";
import { replaceFiles, savedFiles } from "./work.js";

const LARGEST_MB = 100;
export const NOT_KEPT =
  "This browser has not promised to keep your work, and may erase it to make room or after a long absence. Save a copy when you stop for the day.";

// Firefox asks the student first, so this may wait for as long as they do.
export const askToKeep = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

// `saveAll` saves whatever is open on the page, and `openPath` says which lesson is in front.
export function workButtons(saveAll = () => {}, openPath = () => {}) {
  return [
    button("Save a copy", () => saveCopy(saveAll)),
    button("Bring my work back", () => bringBack(saveAll)),
    button("Earlier copies", () => showEarlierCopies(saveAll, openPath())),
  ];
}

export function withPython(title, work) {
  const [dialog, python] = [new Dialog(title), new Python()];
  dialog.closed.then(() => python.stop());
  return dialog.attempt(() => work(dialog, python));
}

export function saveCopy(saveAll) {
  return withPython("Save a copy", async (dialog, python) => {
    dialog.wait("Packing your work");
    // A full disk stops a save, and is the very time to take a copy of the rest.
    const failure = await Promise.resolve(saveAll()).then(() => "", () => "Your latest changes could not be saved, so it lacks them.");
    const { files } = await python.run("save_copy", { saved: await savedFiles() });
    const [[name, bytes]] = files;
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
    const link = element("a", { href, download: name }, name);
    dialog.show([
      paragraph("Your work in every unit is in ", link, ". ", failure),
      paragraph("Keep it somewhere safe. Bring my work back takes it, here or on another computer."),
    ]);
    link.click();
  });
}

function bringBack(saveAll) {
  return withPython("Bring my work back", (dialog, python) => {
    const picker = element("input", { type: "file", multiple: true, ariaLabel: "Your saved work" });
    picker.onchange = () => dialog.attempt(() => preview(dialog, python, [...picker.files], saveAll));
    dialog.show([
      paragraph("Choose a zip from Save a copy, a zip that you handed in, or some of your notebooks. You will see what would change before anything does."),
      picker,
    ]);
  });
}

async function preview(dialog, python, picked, saveAll) {
  if (picked.reduce((size, file) => size + file.size, 0) > LARGEST_MB * 1e6) {
    throw new Error(`That is over ${LARGEST_MB} MB, which is far more than a course's work. Nothing was changed.`);
  }
  dialog.wait("Reading your files");
  const chosen = new Map();
  for (const [index, file] of picked.entries()) {
    chosen.set(`${index}/${file.name}`, { bytes: new Uint8Array(await file.arrayBuffer()), last_modified: file.lastModified });
  }
  await saveAll();
  const saved = await savedFiles();
  const { result, files } = await python.run("bring_back", { saved, chosen });
  const refusals = result.refusals.map((cause) => element("p", { className: "course-refusal" }, cause));
  if (!result.offers.length) {
    return dialog.show([refusals, paragraph(refusals.length ? "Nothing was changed." : "That holds nothing of yours that is not here already.")]);
  }
  const boxes = result.offers.map((offer) => element("input", { type: "checkbox", checked: offer.advised }));
  const rows = result.offers.map((offer, index) =>
    element("li", {}, element("label", {}, boxes[index], element("strong", {}, offer.path), element("small", {}, offer.effect))),
  );
  async function accept() {
    const ticked = result.offers.filter((_, index) => boxes[index].checked);
    const start = Date.now() - ticked.length;
    // They come oldest first, and Carry on goes to the newest.
    const changes = ticked.map(({ path }, index) => ({ path, file: fromBytes(path, files.get(path)), modified: start + index }));
    await replaceFiles(changes, "restore", saved);
    const done = `Brought back ${ticked.map(({ path }) => path).join(", ")}.`;
    dialog.show([paragraph(ticked.length ? done : "Nothing was ticked, so nothing was changed.")]);
  }
  const promise = paragraph("Whatever this replaces is kept under Earlier copies.");
  dialog.show([refusals, element("ul", { className: "course-rows" }, rows), promise], { "Bring these back": accept });
}
