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
  const spots = [...spot.parentNode.querySelectorAll(".cs-spot")].filter((other) => distance(other) < Infinity);
  return spots.sort((one, other) => distance(one) - distance(other))[0] ?? spot;
}

// On a busy machine a lone message can go unanswered, so actions are numbered and sent again
// until Python has handled them. It carries out each number once.
function messenger(model) {
  const view = String(Math.random());
  let [actions, count, timer] = [[], 0, null];
  function flush(wait) {
    clearTimeout(timer);
    actions = actions.filter(([number]) => number > (model.get("handled")[view] ?? 0));
    if (!actions.length) return;
    model.send({ view, actions });
    if (wait < LONGEST_WAIT_MS) timer = setTimeout(flush, wait, 2 * wait);
  }
  return (name, value) => {
    actions.push([++count, name, value]);
    flush(FIRST_WAIT_MS);
  };
}

// The felt is one Tab stop, arrow keys move on it, and R rolls from any button of the dashboard.
function addKeys(felt, act, signal) {
  let current = "pass_line";
  const dashboard = (target) => target.closest?.(".cs-table")?.contains(felt) && target.closest(".cs-table");
  function markCurrent() {
    const spots = [...felt.querySelectorAll(".cs-spot")];
    const chosen = spots.find((spot) => spot.value === current) ?? spots[0];
    for (const spot of spots) spot.tabIndex = spot === chosen ? 0 : -1;
  }
  document.addEventListener("focusin", ({ target }) => {
    if (!dashboard(target)) return;
    // Or JupyterLab would take R as "make this cell raw".
    dashboard(target).dataset.lmSuppressShortcuts = "true";
    if (target.matches(".cs-spot")) current = target.value;
    markCurrent();
  }, { signal });
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !dashboard(target) || !target.matches("button")) return;
    if (key in ARROWS && target.matches(".cs-spot")) neighbour(target, ARROWS[key]).focus();
    else if (key.toLowerCase() === "r") act("roll", "");
    else return;
    event.preventDefault();
  }, { signal, capture: true });
  markCurrent();
}

function render({ model, el }) {
  el.classList.add("cs-live", "mathjax_ignore", "tex2jax_ignore");
  const [act, closing] = [messenger(model), new AbortController()];
  let typing = null;

  // A box that holds text which Python refused is put right.
  function resetFields() {
    for (const field of el.querySelectorAll("input, select")) {
      const value = field.getAttribute("value");
      if (field !== typing && field.value !== value) field.value = value;
    }
  }

  function draw() {
    const page = document.createElement("template");
    page.innerHTML = model.get("value");
    patchChildren(el, page.content);
    resetFields();
  }

  const send = (control) => act(control.dataset.do, control.value);
  el.addEventListener("click", ({ target }) => {
    if (target.closest("button[data-do]")) send(target.closest("button"));
  });
  el.addEventListener("input", ({ target }) => (typing = target));
  el.addEventListener("change", ({ target }) => {
    typing = null;
    send(target);
  });
  model.on("change:value", draw);
  model.on("change:handled", resetFields);
  draw();
  if (!el.querySelector(".cs-felt")) return;
  addKeys(el, act, closing.signal);
  return () => {
    closing.abort();
    // Nobody is watching, so automatic play stops.
    act("pause", "");
  };
}

export default { render };
