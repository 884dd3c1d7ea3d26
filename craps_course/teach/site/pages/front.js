// The front page: where to carry on, how each unit stands, and the buttons for the student's work.
import "./start.js";
import { lessonLink, readCourse } from "./course.js";
import { localKey } from "./database.js";
import { writingIn } from "./files.js";
import { Python } from "./jobs.js";
import { askToKeep, NOT_KEPT, workButtons } from "./my-work.js";
import { element, showError } from "./page.js";
import { dropStaleCopies, offerUpdate } from "./update.js";
import { latestLesson, onChange, recoverUnsaved, savedFiles } from "./work.js";

const KEPT = "This browser has agreed to keep your work until you clear its data.";
let counting;

async function refresh() {
  const [course, saved, latest] = await Promise.all([readCourse(), savedFiles(), latestLesson()]);
  if (latest) {
    const link = { href: lessonLink(latest), textContent: `Carry on: ${course.lessons[latest].title}` };
    Object.assign(document.getElementById("carry-on"), link);
  }
  if (saved.size) askToKeep().then((kept) => (document.getElementById("kept").textContent = kept ? KEPT : NOT_KEPT));
  await showProgress(course, saved);
}

// The count comes from running the visible checks, so it is remembered until the work changes.
async function showProgress(course, saved) {
  const toCount = [];
  for (const section of document.querySelectorAll("[data-unit]")) {
    const { unit } = section.dataset;
    const own = [...saved].filter(([path]) => path.startsWith(`${unit}/`));
    if (!own.length) continue;
    const state = await digest([course, own.map(([path, file]) => [path, writingIn(file)])]);
    const key = localKey(`progress ${unit}`);
    const last = JSON.parse(localStorage[key] ?? "{}");
    if (last.lessons) draw(section, last.lessons);
    if (last.state === state) continue;
    say(section, "Checking your work…");
    toCount.push({ section, unit, own, state, key });
  }
  const wanted = toCount.map(({ state }) => state);
  if (wanted.length && wanted.every((state) => counting?.states.includes(state))) return;
  counting?.python.stop();
  counting = wanted.length ? { python: new Python(), states: wanted } : undefined;
  if (!counting) return;
  const { python } = counting;
  for (const { section, unit, own, state, key } of toCount) {
    try {
      const { result: lessons } = await python.run("progress", { saved: own }, unit);
      localStorage[key] = JSON.stringify({ state, lessons });
      draw(section, lessons);
    } catch (error) {
      say(section, `Your work could not be checked. ${error.message}`);
    }
  }
  python.stop();
  counting = undefined;
}

const say = (section, text) => (section.querySelector(".progress span").textContent = text);

async function digest(value) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(value)));
  return new Uint32Array(hash).join();
}

// `lessons` gives how many exercises pass and how many there are, by lesson number.
function draw(section, lessons) {
  const [value, max] = [0, 1].map((index) => Object.values(lessons).reduce((sum, pair) => sum + pair[index], 0));
  Object.assign(section.querySelector("progress"), { max, value });
  say(section, `${value} of ${max} exercises pass`);
  for (const item of section.querySelectorAll("li")) {
    const [passed, total] = lessons[item.value] ?? [];
    item.querySelector("small")?.remove();
    if (passed) item.append(element("small", {}, passed === total ? "✓ done" : `${passed} of ${total}`));
  }
}

// A lesson that is open in another tab saves every few seconds, and has the processor first.
const refreshIfSeen = () => document.hasFocus() && refresh().catch(showError);

// A host may let the browser keep this page, which would then lack the new week's lessons.
readCourse().then(({ build }) => {
  if (build === document.body.dataset.build || build === sessionStorage[localKey("build")]) return;
  sessionStorage[localKey("build")] = build;
  location.reload();
}, console.warn);
document.getElementById("work-buttons").append(...workButtons());
await recoverUnsaved().catch(showError);
await dropStaleCopies().catch(console.warn);
onChange(refreshIfSeen);
addEventListener("focus", refreshIfSeen);
addEventListener("pageshow", (event) => event.persisted && refreshIfSeen());
offerUpdate().catch(console.warn);
refresh().catch(showError);
