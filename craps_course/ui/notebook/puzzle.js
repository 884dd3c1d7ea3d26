// The puzzle's page: the shuffled lines above, and the student's arrangement of them below.

const DEEPEST = 9;
const STEP = 4; // Characters to one step of indent.
const DRAG_AFTER = 5; // Pixels. A shorter movement is a click.
const FIRST_WAIT = 2000; // Milliseconds.
const TOOLS = [
  ["ArrowLeft", "←", "Indent less"],
  ["ArrowRight", "→", "Indent more"],
  ["ArrowUp", "↑", "Move up"],
  ["ArrowDown", "↓", "Move down"],
  ["Delete", "✕", "Take out"],
];

function make(tag, className, attributes = {}, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

function render({ model, el }) {
  const tabs = make("div", "cc-row", { role: "group", "aria-label": "Parts" });
  const lead = make("p", "");
  const bank = make("div", "cc-bank", { role: "group", "aria-label": "Lines to choose from" });
  const above = make("pre", "");
  const rows = make("ol", "", { "aria-label": "Your lines" });
  const page = make("div", "cc-page", {}, above, rows);
  const judge = make("button", "cc-judge", { onclick: () => ask(view().open, placed()) }, "Try it");
  const next = make("button", "", { onclick: () => ask(nextPart()) }, "Next part");
  const spoken = make("div", "cc-spoken", { "aria-live": "polite" });
  const verdict = make("div", "", { role: "status" });
  const help =
    "Drag a line, or use its arrows. By keyboard: Enter adds a line, Tab goes to the next, " +
    "the arrow keys move and indent one of yours, and Delete takes it out.";
  el.append(
    make(
      "div",
      "cc-card cc-puzzle mathjax_ignore tex2jax_ignore",
      { "data-lm-suppress-shortcuts": "true" },
      ...[tabs, lead, bank, page, make("p", "cc-small", {}, help)],
      ...[make("div", "cc-row", {}, judge, next), spoken, verdict],
    ),
  );

  const view = () => model.get("view");
  const placed = () => model.get("placed")[view().open] ?? [];
  const without = (line) => placed().filter(([other]) => other !== line);
  const positionOf = (line) => placed().findIndex(([other]) => other === line);
  const within = (low, value, high) => Math.max(low, Math.min(value, high));
  const focus = (holder, line) => holder.querySelector(`[data-line="${line}"]`)?.focus();
  let [wrongLine, resending] = [null, null];

  function nextPart() {
    const { parts, open } = view();
    const order = parts.map((_, step) => (open + 1 + step) % parts.length);
    return order.find((at) => !parts[at].solved && !parts[at].locked);
  }

  function ask(part, arranged) {
    verdict.replaceChildren(make("p", "", {}, arranged ? "Running the checks…" : "Shuffling…"));
    // A null would reach Pyodide as something other than None.
    send({ part, request: String(Math.random()), ...(arranged && { arranged }) }, FIRST_WAIT);
  }

  // On a busy machine a lone message can go unanswered. Python acts on a request only once.
  function send(message, wait) {
    clearTimeout(resending);
    model.send(message);
    const again = () => view().answered === message.request || send(message, 2 * wait);
    resending = setTimeout(again, wait);
  }

  function arrange(pairs) {
    if (JSON.stringify(pairs) === JSON.stringify(placed())) return;
    wrongLine = null;
    verdict.classList.add("cc-stale");
    model.set("placed", { ...model.get("placed"), [view().open]: pairs });
    model.save_changes();
  }

  function put(line, position, depth) {
    const pairs = without(line);
    const at = within(0, position, pairs.length);
    pairs.splice(at, 0, [line, within(view().least, depth, DEEPEST)]);
    arrange(pairs);
    spoken.textContent = whereIs(at);
  }

  const whereIs = (at) => `Line ${at + 1} of ${placed().length}, indent ${placed()[at][1]}`;

  function takeOut(line) {
    arrange(without(line));
    spoken.textContent = "Taken out";
  }

  // As in an editor, a new line starts as far in as the one above it.
  function toggle(line) {
    if (positionOf(line) >= 0) takeOut(line);
    else put(line, Infinity, placed().at(-1)?.[1] ?? view().least);
  }

  function press(key, line) {
    const at = positionOf(line);
    const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[key];
    if (move) {
      put(line, at + move[0], placed()[at][1] + move[1]);
      focus(rows, line);
    } else if (key === "Delete" || key === "Backspace") {
      takeOut(line);
      const neighbour = placed()[at] ?? placed().at(-1);
      neighbour ? focus(rows, neighbour[0]) : focus(bank, line);
    } else return false;
    return true;
  }

  function browse(key, line) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (step) focus(bank, line + step);
    return Boolean(step);
  }

  // A key that we use must not also scroll the notebook, or move between its cells.
  const keys = (handle, line) => (event) => {
    if (!handle(event.key, line)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  // The dragged line is left out of the count, or lines of unequal height would swap for ever.
  function linesAbove(height, line) {
    const others = [...rows.querySelectorAll(`.cc-line:not([data-line="${line}"])`)];
    return others.filter((other) => (height -= other.parentElement.offsetHeight) > 0).length;
  }

  // The line is moved as the pointer goes, so what is seen in mid-drag is what a drop gives.
  function drag(start, line) {
    if (start.button !== 0) return;
    const grip = start.clientX - start.currentTarget.getBoundingClientRect().left;
    const done = new AbortController();
    let dragging = false;
    const follow = (event) => {
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      dragging ||= distance > DRAG_AFTER;
      if (!dragging) return;
      if (event.clientY < page.getBoundingClientRect().top) return takeOut(line);
      const corner = rows.getBoundingClientRect();
      const step = parseFloat(getComputedStyle(rows).backgroundSize);
      const depth = Math.round((event.clientX - grip - corner.left) / step);
      put(line, linesAbove(event.clientY - corner.top, line), depth);
      focus(rows, line);
    };
    window.addEventListener("pointermove", follow, { signal: done.signal });
    for (const end of ["pointerup", "pointercancel"])
      window.addEventListener(end, () => done.abort(), { signal: done.signal });
  }

  function tile(line, attributes) {
    const shared = { "data-line": line, onpointerdown: (event) => drag(event, line) };
    return make("button", "cc-line", { ...shared, ...attributes }, view().lines[line]);
  }

  function row([line, depth], at) {
    const label = `${view().lines[line]}. ${whereIs(at)}`;
    const text = tile(line, { "aria-label": label, onkeydown: keys(press, line) });
    text.style.marginLeft = `${depth * STEP}ch`;
    text.classList.toggle("cc-wrong", line === wrongLine);
    const tools = TOOLS.map(([key, sign, title]) => {
      const onclick = () => press(key, line);
      return make("button", "cc-tool", { title, "aria-label": title, tabindex: -1, onclick }, sign);
    });
    return make("li", "", {}, text, make("span", "cc-tools", {}, ...tools));
  }

  function drawLines() {
    const focused = document.activeElement;
    const holder = [bank, rows].find((candidate) => candidate.contains(focused));
    const choices = view().lines.map((_, line) =>
      tile(line, {
        "aria-pressed": positionOf(line) >= 0,
        onclick: () => toggle(line),
        onkeydown: keys(browse, line),
      }),
    );
    bank.replaceChildren(...choices);
    const empty = make("li", "cc-small", {}, "The lines that you choose go here.");
    empty.style.marginLeft = `${view().least * STEP}ch`;
    rows.replaceChildren(...(placed().length ? placed().map(row) : [empty]));
    if (holder) focus(holder, focused.dataset.line);
  }

  function tab({ title, solved, locked }, at) {
    const attributes = { "aria-current": at === view().open, "aria-disabled": locked };
    const onclick = () => locked || ask(at);
    const label = `${solved ? "✓" : `${at + 1}.`} ${title}`;
    return make("button", "", { ...attributes, onclick }, label);
  }

  function draw() {
    const { parts, open, lines, decoys, wrong } = view();
    const leaving = tabs.contains(document.activeElement) || document.activeElement === next;
    tabs.replaceChildren(...parts.map(tab));
    tabs.hidden = parts.length < 2;
    const spare = ["", " One of them does not belong.", " Two of them do not belong."][decoys];
    const several = `Click these lines in the right order, then indent them.${spare}`;
    lead.textContent = lines.length - decoys > 1 ? several : "Click the one line that belongs here.";
    above.textContent = view().above;
    next.hidden = !parts[open].solved || nextPart() === undefined;
    // The kernel has escaped all that the student's program said.
    verdict.innerHTML = view().verdict;
    verdict.classList.remove("cc-stale");
    wrongLine = placed()[wrong]?.[0] ?? null;
    drawLines();
    if (leaving) focus(bank, 0);
  }

  model.on("change:view", draw);
  model.on("change:placed", drawLines);
  draw();
  return () => clearTimeout(resending);
}

export default { render };
