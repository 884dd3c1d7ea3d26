// The marking page. Students' text is already in the document, escaped, and is never touched here.
"use strict";

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const answers = data.questions.flatMap((question) =>
  question.answers.map((answer) => Object.assign(answer, { question })),
);
const REUSE_KEYS = [..."qwertyuiop"];
const COLUMNS = ["student_id", "exercise", "score", "comment", "marker", "unit", "version"];

// Each mark is stored apart and read afresh, so a second tab cannot undo the first one's work.
const unsaved = new Map();

function load(name, otherwise) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`${data.store}/${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

function save(name, value) {
  try {
    localStorage.setItem(`${data.store}/${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
    $("no-storage").hidden = false;
  }
}

const markOf = (answer) => load(answer.key, { score: null, ticks: [], comment: "" });
const isMarked = (answer) => markOf(answer).score !== null;
const paragraphs = (text) => text.split(/\n\s*\n/).map((part) => part.trim()).filter(Boolean);
const rounded = (points) => Math.round(points * 100) / 100;
const reusable = () => load(`comments/${current.question.id}`, []);

let current = answers.find((answer) => answer.key === load("place")) ?? answers[0];

function change(values) {
  save(current.key, { ...markOf(current), ...values });
  save("downloaded", false);
  say("");
}

function say(text) {
  $("said").textContent = text;
}

// Marking

function tick(texts, unticked = null) {
  const { rubric, most } = current.question;
  const met = rubric.filter((item) => texts.includes(item.text));
  const sum = Math.min(most, rounded(met.reduce((total, item) => total + item.points, 0)));
  const score = met.length === rubric.length ? most : met.length ? sum : unticked;
  change({ ticks: met.map((item) => item.text), score });
}

const toggled = (list, entry) =>
  list.includes(entry) ? list.filter((other) => other !== entry) : [...list, entry];

function toggleItem(item) {
  tick(toggled(markOf(current).ticks, item.text));
  draw();
}

function toggleComment(text) {
  change({ comment: toggled(paragraphs(markOf(current).comment), text).join("\n\n") });
  draw();
}

function typeScore() {
  const text = $("score").value.trim().replace(",", ".");
  const valid = /^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= current.question.most;
  change({ score: valid ? Number(text) : null });
  if (text && !valid) say(`A score is a number from 0 to ${current.question.most}.`);
  drawProgress();
}

function setReusable(texts) {
  save(`comments/${current.question.id}`, [...new Set(texts)]);
}

// Moving

function go(answer) {
  current = answer ?? current;
  save("place", current.key);
  say("");
  draw();
  scrollTo(0, 0);
}

function next() {
  if (!isMarked(current)) {
    return say(`Give it a score from 0 to ${current.question.most}, or press → to come back to it.`);
  }
  const at = answers.indexOf(current);
  const waiting = [...answers.slice(at), ...answers].find((answer) => !isMarked(answer));
  go(waiting ?? answers[at + 1]);
  if (!waiting) say("All are marked. Press D, and send the file to whoever runs the grading.");
}

// The marks file

function commentFor(answer) {
  const { comment, ticks, score } = markOf(answer);
  // A score that was typed in says nothing of the rubric.
  const told = load("tell", false) && (ticks.length || score === 0) ? answer.question.rubric : [];
  const lines = told.map(({ text }) => `- ${ticks.includes(text) ? "Yes" : "Not yet"}: ${text}`);
  return [lines.join("\n"), comment.trim()].filter(Boolean).join("\n\n");
}

function csvCell(value) {
  const text = String(value).replace(/^(?=\s*[-=+@])/, "'"); // Or Excel would run it.
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function download() {
  const marked = answers.filter(isMarked);
  if (!marked.length) return say("Nothing has a score yet.");
  const rows = marked.flatMap((answer) => {
    const given = [answer.question.id, markOf(answer).score, commentFor(answer)];
    return answer.rows.map(([id, version]) => [id, ...given, data.marker, data.unit, version]);
  });
  const text = [COLUMNS, ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  element("a", { href, download: data.file }).click();
  save("downloaded", true);
  drawProgress();
  const left = answers.length - marked.length;
  say(`Downloaded ${data.file}.${left ? ` It leaves out the ${left} with no score yet.` : ""}`);
}

// Drawing

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const keyCap = (key) => (key ? element("kbd", {}, String(key).toUpperCase()) : "");

// Someone who moves by Tab keeps their place among the new controls.
function fill(parent, children) {
  const controls = () => [...parent.querySelectorAll("button, input")];
  const at = controls().indexOf(document.activeElement);
  parent.replaceChildren(...children);
  controls()[at]?.focus();
}

function draw() {
  const { question } = current;
  const mark = markOf(current);
  for (const answer of answers) $(answer.key).hidden = answer !== current;
  document.querySelectorAll(".brief").forEach((brief, at) => {
    brief.hidden = data.questions[at] !== question;
  });
  const place = `Answer ${question.answers.indexOf(current) + 1} of ${question.answers.length}`;
  $("place").textContent = `${place} to ${question.id}`;
  fill($("rubric"), question.rubric.map((item, at) => {
    const checked = mark.ticks.includes(item.text);
    const box = element("input", { type: "checkbox", checked, onchange: () => toggleItem(item) });
    const points = element("strong", { className: "share" }, `+${rounded(item.points)}`);
    return element("label", {}, box, keyCap(at < 9 && at + 1), item.text, points);
  }));
  $("score").value = mark.score ?? "";
  $("most").textContent = `out of ${question.most}`;
  $("comment").value = mark.comment;
  $("tell").checked = load("tell", false);
  drawComments();
  drawProgress();
}

function drawComments() {
  const used = paragraphs(markOf(current).comment);
  fill($("reuse"), reusable().map((text, at) => {
    const use = { ariaPressed: used.includes(text), onclick: () => toggleComment(text) };
    const forget = {
      ariaLabel: `Stop offering: ${text}`,
      onclick() {
        setReusable(toggled(reusable(), text));
        drawComments();
      },
    };
    const offer = element("button", use, keyCap(REUSE_KEYS[at]), text);
    return element("p", {}, offer, element("button", forget, "×"));
  }));
}

function drawProgress() {
  const done = new Set(answers.filter(isMarked));
  $("progress").textContent = `${done.size} of ${answers.length} marked`;
  Object.assign(document.querySelector("progress"), { max: answers.length, value: done.size });
  const state = load("downloaded", false) ? "Downloaded" : "Not downloaded yet";
  $("saved").textContent = done.size ? state : "";
  fill($("questions"), data.questions.map((question) => {
    const waiting = question.answers.filter((answer) => !done.has(answer));
    const onclick = () => go(waiting[0] ?? question.answers[0]);
    const label = `${question.id}: ${waiting.length ? `${waiting.length} to go` : "done"}`;
    return element("button", { onclick, ariaCurrent: question === current.question }, label);
  }));
  fill($("answers"), current.question.answers.map((answer, at) => {
    const { score } = markOf(answer);
    return element("button", {
      className: done.has(answer) ? "done" : "",
      ariaCurrent: answer === current,
      ariaLabel: `Answer ${at + 1}: ${score ?? "no score"}`,
      tabIndex: -1, // The arrow keys reach them.
      onclick: () => go(answer),
    }, String(score ?? ""));
  }));
}

// Keys

const clicks = {
  next,
  download,
  full() {
    tick(current.question.rubric.map((item) => item.text));
    next();
  },
  none() {
    tick([], 0);
    next();
  },
  back: () => go(answers[answers.indexOf(current) - 1]),
  skip: () => go(answers[answers.indexOf(current) + 1]),
};
const keys = {
  enter: next,
  d: download,
  f: clicks.full,
  0: clicks.none,
  arrowleft: clicks.back,
  arrowright: clicks.skip,
  s() {
    $("score").focus();
    $("score").select();
  },
  c: () => $("comment").focus(),
  n: () => $("names").click(),
};

function actionFor(event) {
  const key = event.key.toLowerCase();
  if (event.target.matches("#score, #comment")) {
    const leaves = key === "escape" || (key === "enter" && !event.shiftKey);
    return leaves && (() => {
      event.target.blur();
      drawComments();
      if (key === "enter") next();
    });
  }
  if (key === "enter" && event.target.matches("button, summary, a")) return null;
  if (key.startsWith("arrow") && event.target.matches(".code")) return null;
  const item = current.question.rubric[Number(key) - 1];
  const comment = reusable()[REUSE_KEYS.indexOf(key)];
  if (item) return () => toggleItem(item);
  return comment ? () => toggleComment(comment) : keys[key];
}

addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not mark answers that nobody has read.
  if (!event.repeat || event.key.startsWith("Arrow")) action();
});
// After a click, Enter should move on and not press the same thing again.
addEventListener("click", (event) => event.detail && event.target.closest("button, summary")?.blur(), true);
addEventListener("storage", () => document.hasFocus() || draw());
addEventListener("beforeunload", (event) => {
  if (unsaved.size && !load("downloaded", true)) event.preventDefault();
});

for (const [id, action] of Object.entries(clicks)) $(id).onclick = action;
$("score").oninput = typeScore;
$("comment").oninput = () => {
  change({ comment: $("comment").value });
  drawProgress();
};
// The list is not redrawn here, since that would swallow a click on it.
$("comment").onchange = () => setReusable([...reusable(), ...paragraphs($("comment").value)]);
$("tell").onchange = () => {
  save("tell", $("tell").checked);
  save("downloaded", false);
  drawProgress();
};
go(current);
