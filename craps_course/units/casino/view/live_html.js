// Patches Python's HTML into the page. Elements are kept, so focus stays and chips can slide.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, 20_000];
const OWNED_BY_BROWSER = ["open", "tabindex"];

const identity = (node) =>
  `${node.nodeName} ${node.dataset?.key ?? (node.matches?.("section") ? node.className : "")}`;

function patchChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  const pairs = [...wanted.childNodes].map((node) => [spare.get(identity(node))?.shift(), node]);
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  pairs.forEach(([old, node], index) => {
    const kept = old ?? node;
    if (parent.childNodes[index] !== kept) parent.insertBefore(kept, parent.childNodes[index]);
    if (old && !old.isEqualNode(node)) patch(old, node);
  });
}

function patch(old, node) {
  if (old.nodeType === Node.TEXT_NODE) return void (old.data = node.data);
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name) && !OWNED_BY_BROWSER.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, node);
}

// The nearest spot that lies wholly in this direction.
function neighbour(spot, [across, down]) {
  const from = spot.getBoundingClientRect();
  const [near, far, side, size] = across ? ["left", "right", "y", "height"] : ["top", "bottom", "x", "width"];
  const distance = (other) => {
    const to = other.getBoundingClientRect();
    const gap = across + down > 0 ? to[near] - from[far] : from[near] - to[far];
    const middle = from[side] + from[size] / 2;
    const aside = Math.max(to[side] - middle, middle - to[side] - to[size], 0);
    return gap < -2 ? Infinity : gap + 2 * aside;
  };
  const spots = [...spot.parentNode.querySelectorAll(".cs-spot")].filter((each) => distance(each) < Infinity);
  return spots.sort((one, other) => distance(one) - distance(other))[0] ?? spot;
}

// On a busy machine a lone message can go unanswered, so actions are numbered and sent again
// until Python has heard them. It carries out each number once.
function messenger(model) {
  const view = String(Math.random());
  let [actions, count, timer] = [[], 0, null];
  function flush(wait) {
    clearTimeout(timer);
    actions = actions.filter(([number]) => number > (model.get("heard")[view] ?? 0));
    if (!actions.length) return;
    model.send({ view, actions });
    if (wait < LONGEST_WAIT_MS) timer = setTimeout(flush, wait, 2 * wait);
  }
  return (name, value) => {
    actions.push([++count, name, value]);
    flush(FIRST_WAIT_MS);
  };
}

function render({ model, el }) {
  const table = el.appendChild(document.createElement("div"));
  table.className = "ct-table cs-table mathjax_ignore tex2jax_ignore";
  table.dataset.lmSuppressShortcuts = "true";
  let current = "pass_line";
  let typing = null;

  // The whole felt is one Tab stop.
  function markCurrent() {
    const spots = [...table.querySelectorAll(".cs-spot")];
    const chosen = spots.find((spot) => spot.value === current) ?? spots[0];
    for (const spot of spots) spot.tabIndex = spot === chosen ? 0 : -1;
  }

  function draw() {
    const page = document.createElement("template");
    page.innerHTML = model.get("html");
    patchChildren(table, page.content);
    for (const field of table.querySelectorAll("input, select")) {
      const value = field.getAttribute("value");
      if (field !== typing && field.value !== value) field.value = value;
    }
    markCurrent();
  }

  const act = messenger(model);
  const send = (control) => act(control.dataset.do, control.value);
  table.addEventListener("click", ({ target }) => {
    if (target.closest("button[data-do]")) send(target.closest("button"));
  });
  table.addEventListener("input", ({ target }) => (typing = target));
  table.addEventListener("change", ({ target }) => {
    typing = null;
    send(target);
  });
  table.addEventListener("focusin", ({ target }) => {
    if (target.matches(".cs-spot")) current = target.value;
    markCurrent();
  });
  table.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !target.matches("button")) return;
    if (key in ARROWS && target.matches(".cs-spot")) neighbour(target, ARROWS[key]).focus();
    else if (key.toLowerCase() === "r") act("roll", "");
    else return;
    event.preventDefault();
  });
  model.on("change:html", draw);
  draw();
  // Nobody is watching, so automatic play stops.
  return () => act("leave", "");
}

export default { render };
