// The notes and the dialog that our scripts show, on the front page and over JupyterLab.

// Children that are strings stay text.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const nameOf = (path) => path.split("/").pop();
export const paragraph = (...children) => element("p", {}, ...children);
export const button = (label, onclick, className = "") => element("button", { type: "button", onclick, className }, label);

// A note takes the place of any with the same name. With `null` for actions it cannot be closed.
export function showNote(name, text, actions = {}, role = "status") {
  removeNote(name);
  const buttons = Object.entries(actions ? { ...actions, Close() {} } : {}).map(([label, act]) =>
    button(label, () => {
      removeNote(name);
      act();
    }),
  );
  const notes = document.getElementById("course-notes") ?? document.body.appendChild(element("div", { id: "course-notes" }));
  notes.append(element("div", { id: `course-${name}`, className: "course-note", role }, paragraph(text), buttons));
}

export const removeNote = (name) => document.getElementById(`course-${name}`)?.remove();
export const showError = (error) => showNote("error", causeOf(error), {}, "alert");

const causeOf = (error) =>
  error.name === "QuotaExceededError" ? "This browser has no room left. Save a copy, then free some disk space." : error.message;

export class Dialog {
  constructor(title) {
    this.body = element("div", { className: "course-body", ariaLive: "polite" });
    this.buttons = element("div", { className: "course-buttons" });
    this.node = element("dialog", { className: "course-dialog", ariaLabel: title }, element("h2", {}, title), this.body, this.buttons);
    this.closed = new Promise((resolve) => this.node.addEventListener("close", resolve));
    this.closed.then(() => this.node.remove());
    // JupyterLab would take these keys for its shortcuts.
    this.node.addEventListener("keydown", (event) => event.stopPropagation());
    document.body.append(this.node);
    this.show([]);
    this.node.showModal();
  }

  // `actions` are the buttons beside Close, by label.
  show(content, actions = {}) {
    const offered = Object.entries(actions).map(([label, act]) => button(label, () => this.attempt(act), "course-first"));
    this.body.replaceChildren(...content.flat().filter(Boolean));
    this.buttons.replaceChildren(button(offered.length ? "Cancel" : "Close", () => this.node.close()), ...offered);
    this.buttons.firstChild.focus();
  }

  wait(text) {
    this.show([paragraph(`${text}…`)]);
  }

  async attempt(work) {
    try {
      await work();
    } catch (error) {
      this.show([element("p", { role: "alert" }, causeOf(error))]);
    }
  }
}
