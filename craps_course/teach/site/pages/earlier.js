// "Earlier copies": shows what each holds that the lesson now lacks, and puts one back.
import { blanks, copies, files } from "./database.js";
import { cellsOf, missingFrom, versionOf } from "./files.js";
import { button, Dialog, element, nameOf, paragraph } from "./page.js";
import { replaceFiles } from "./work.js";

const REASONS = {
  edit: "before an edit",
  replaced: "before it was replaced",
  deleted: "before it was deleted or renamed",
  unsaved: "changes that were not saved",
  restore: "before work was brought back",
  update: "before an update",
};
const when = (time) => new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

export function showEarlierCopies(saveAll, wanted) {
  const dialog = new Dialog("Earlier copies");
  return dialog.attempt(async () => {
    await saveAll();
    const kept = await copies.all();
    if (!kept.size) {
      return dialog.show([paragraph("There are none yet. One is kept whenever something that you wrote is changed or replaced.")]);
    }
    const paths = [...kept.keys()];
    const latest = paths.reduce((one, other) => (kept.get(one)[0].time > kept.get(other)[0].time ? one : other));
    const choice = element("select", {}, paths.map((path) => element("option", { value: path }, path)));
    const list = element("ul", { className: "course-rows" });
    const fill = async () => list.replaceChildren(...(await rows(dialog, choice.value, kept.get(choice.value))));
    choice.value = kept.has(wanted) ? wanted : latest;
    choice.onchange = () => dialog.attempt(fill);
    await fill();
    const advice = "Copy out the lines that you want, or restore a whole copy. What that replaces is kept too.";
    dialog.show([paragraph(advice), element("label", {}, "Lesson ", choice), list]);
  });
}

async function rows(dialog, path, kept) {
  const saved = await files.get(path);
  const blank = await blanks.get(versionOf(kept[0].file) ?? "");
  const known = [saved, blank].flatMap((file) => (file ? cellsOf(file) : []));
  return kept.map(({ time, reason, file }) => {
    const restore = async () => {
      await replaceFiles([{ path, file }], "restore");
      dialog.show([paragraph(`${nameOf(path)} is back as it was on ${when(time)}.`)]);
    };
    const own = missingFrom(known, cellsOf(file)).map((cell) => element("pre", { tabIndex: 0 }, cell.text));
    const heading = element("span", {}, element("strong", {}, when(time)), `, ${REASONS[reason]}`);
    return element(
      "li",
      {},
      element("div", { className: "course-row" }, heading, button("Restore", () => dialog.attempt(restore))),
      own.length ? own : element("small", {}, "It holds nothing of yours that the lesson lacks now."),
    );
  });
}
