// Keeps JupyterLab from losing work: whatever it overwrites or discards becomes an earlier copy,
// and an open lesson follows its file, so there is never a "File Changed" question to get wrong.
import { files } from "./database.js";
import { notebookOf, versionOf, writingIn } from "./files.js";
import { showEarlierCopies } from "./earlier.js";
import { nameOf, showError, showNote } from "./page.js";
import { alone, announceChange, isCode, keepBefore, keepCopy, leaveUnsaved, onChange, rememberBlank } from "./work.js";

const documents = new Map();
const beingSaved = new Set();

export async function guardWork(app) {
  const add = app.shell.add.bind(app.shell);
  app.shell.add = (widget, ...where) => {
    const { context } = widget;
    if (context?.model && isCode(context.path) && !documents.has(context)) {
      documents.set(context, new OpenDocument(context));
    }
    return add(widget, ...where);
  };
  const catchUp = () => document.hidden || documents.forEach((open) => alone(() => open.catchUp()));
  onChange(catchUp);
  addEventListener("blur", saveAll);
  document.addEventListener("visibilitychange", () => (document.hidden ? saveAll() : catchUp()));
  addEventListener("pagehide", () => documents.forEach((open) => open.leave()));
  await guardStorage(await app.serviceManager.contents.defaultDrive.storage);
}

export function saveAll() {
  const edited = [...documents.values()].filter((open) => open.isEdited());
  return Promise.all(edited.map((open) => open.context.save()));
}

// Saves, uploads, renames, deletions and checkpoints all come down to these two calls.
async function guardStorage(storage) {
  // The storage replaces its own methods as it gets ready.
  await storage.ready();
  const [setItem, removeItem] = [storage.setItem.bind(storage), storage.removeItem.bind(storage)];
  storage.setItem = async (path, file) => {
    if (beingSaved.has(path)) {
      // With little room left, the work itself comes before its history.
      await keepBefore(path, file, "edit").catch(console.warn);
    } else if (await keepBefore(path, file, "replaced")) {
      pointToCopy(path, "has been replaced. The version from before is kept.");
    }
    const stored = await setItem(path, file);
    if (isCode(path)) announceChange();
    return stored;
  };
  storage.removeItem = async (path) => {
    await keepBefore(path, undefined, "deleted");
    return removeItem(path);
  };
}

function pointToCopy(path, news) {
  showNote("copy", `${nameOf(path)} ${news}`, { "Earlier copies": () => showEarlierCopies(saveAll, path) });
}

class OpenDocument {
  // What the document said when this tab last loaded or saved it.
  base;

  constructor(context) {
    this.context = context;
    this.isNotebook = "cells" in context.model;
    // JupyterLab goes by the file's time, and asks. catchUp goes by its text, and acts.
    context.lastModifiedCheckMargin = Infinity;
    this.around(context.model, this.isNotebook ? "fromJSON" : "fromString", this.load);
    this.around(context, "save", this.save);
    this.around(context, "dispose", this.close);
  }

  around(target, name, method) {
    const plain = target[name].bind(target);
    target[name] = (...values) => method.call(this, () => plain(...values));
  }

  file() {
    const { model } = this.context;
    return this.isNotebook ? { format: "json", content: model.toJSON() } : { format: "text", content: model.toString() };
  }

  isEdited() {
    return this.base !== undefined && writingIn(this.file()) !== this.base;
  }

  keepEdits() {
    if (!this.isEdited()) return;
    const { path } = this.context;
    const news = "had changes here that were not saved. They are kept as an earlier copy.";
    keepCopy(path, this.file(), "unsaved").then(() => pointToCopy(path, news), showError);
  }

  load(plain) {
    this.keepEdits();
    plain();
    this.base = writingIn(this.file());
    rememberBlank(this.context.path, this.file()).catch(console.warn);
  }

  async save(plain) {
    await this.context.ready;
    await alone(async () => {
      if (await this.catchUp()) return;
      const [{ path }, writing] = [this.context, writingIn(this.file())];
      beingSaved.add(path);
      await plain().finally(() => beingSaved.delete(path));
      this.base = writing;
    });
  }

  // Loads the file if something else has changed what it says. Returns whether it did.
  async catchUp() {
    const { context } = this;
    const saved = await files.get(context.path);
    if (!saved || !context.isReady || context.isDisposed) return false;
    if (saved.last_modified === context.contentsModel.last_modified) return false;
    // A damaged file cannot be shown. The next save puts the lesson back over it.
    if (this.isNotebook && !notebookOf(saved)) return false;
    if (writingIn(saved) === writingIn(this.file())) this.base = writingIn(saved);
    // An update may change only the points, which the next save from here would change back.
    const updated = versionOf(saved) !== versionOf(this.file()) && !this.isEdited();
    if (writingIn(saved) === this.base && !updated) return false;
    await context.revert();
    // Or two tabs would save and reload each other for ever.
    context.model.dirty = this.isEdited();
    return true;
  }

  close(plain) {
    if (documents.delete(this.context)) this.keepEdits();
    plain();
  }

  leave() {
    if (this.isEdited()) leaveUnsaved(this.context.path, this.file(), this.base);
  }
}
