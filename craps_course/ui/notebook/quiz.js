// The body of a quiz's `onclick` and `onkeydown` handlers. A reply is only ever set as text.
const section = event.target.closest("section[data-answer]");
if (!section || event.target.closest(".cc-stepper")) return;
const part = (name) => section.querySelector(`[data-is=${name}]`);
const box = section.querySelector("input");
const pressed = event.type === "click" ? event.target.matches("button") : event.key === "Enter";
if (!pressed || event.isComposing) return;
event.preventDefault();

// Numbers and letters count. Quotes, brackets, spacing, case and the symbols of suits do not.
const value = (text) =>
  (text.normalize("NFKC").toLowerCase().replace(/fraction\s*\(([^,]*),/g, "$1/")
    .replace(/\/\s*1\b/g, "").replace(/\u2212/g, "-").replace(/-\s+/g, "-")
    .match(/-?\d+(\.\d+)?|[\p{L}/]/gu) ?? [])
    .map((token) => (/\d/.test(token) ? Number(token) : token)).join(" ");
// Line numbers may come in any order, and 3-5 is 3, 4 and 5.
const lines = (text) => {
  const spans = [...text.matchAll(/(\d+)(?:\s*(?:-|–|to)\s*(\d+))?/g)];
  const covers = (line) => spans.some(([, from, to]) => from <= line && line <= (to ?? from));
  return [...Array(100).keys()].filter(covers).join(" ");
};
const count = (text) => {
  const words = ["two|twice", "three", "four", "five", "six", "seven", "eight", "nine"];
  const at = words.findIndex((word) => new RegExp(`\\b(${word})\\b`, "i").test(text));
  return at < 0 ? String(text.match(/\d+/g)) : String(at + 2);
};

if (event.target === part("onward")) {
  const next = section.nextElementSibling;
  const all = this.querySelectorAll("section[data-answer]").length;
  const right = this.querySelectorAll("section[data-right=true]").length;
  const summary = `You got ${right} of ${all}. Run this cell again for new questions.`;
  this.querySelector("[data-is=total]").textContent = summary;
  [section.hidden, next.hidden] = [true, false];
  (next.querySelector("input") ?? next).focus();
} else if (!box.value.trim()) {
  part("verdict").textContent = "Type an answer first. A wrong one costs nothing.";
} else {
  const read = { lines, count }[section.dataset.kind] ?? value;
  const right = read(box.value) === read(section.dataset.answer);
  section.dataset.right = right;
  part("verdict").textContent = right
    ? "That is right."
    : "Not quite. Step back from here to see where Python went another way.";
  box.readOnly = part("check").hidden = true;
  part("why").hidden = part("onward").hidden = false;
  section.querySelector("details").open = !right;
  part("onward").focus();
}
