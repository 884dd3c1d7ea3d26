const DOUBLE_CLICK_MS = 500;
const PING_MS = 1500;
const PINGS_MISSED = 3;
// A chip only adds to an amount, so two quick clicks on one are both meant.
const MOVES = "button:not(.ct-chip, .bj-chip)";

// Someone who keeps clicking fast still gets a move each half second.
function dropDoubleClicks(inTable, signal) {
  let accepted = -Infinity;
  document.addEventListener("click", (event) => {
    if (!inTable(event.target) || !event.target.closest(MOVES)) return;
    const hurried = event.detail > 2 && event.timeStamp - accepted < DOUBLE_CLICK_MS;
    if (event.detail === 2 || hurried) event.stopImmediatePropagation();
    else accepted = event.timeStamp;
  }, { signal, capture: true });
}

// A notebook's kernel is pinged only when the table is used, so that it can still fall idle.
function watchKernel(model, warning, inTable, signal) {
  let unanswered = 0;
  function ping() {
    warning.hidden = ++unanswered <= PINGS_MISSED;
    try {
      model.send({ event: "ping" });
    } catch {
      warning.hidden = false;
    }
  }
  model.on("msg:custom", () => {
    unanswered = 0;
    warning.hidden = true;
  });
  const timer = setInterval(() => (unanswered || model.get("served")) && ping(), PING_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  for (const use of ["click", "change", "keyup"]) {
    document.addEventListener(use, ({ target }) => !unanswered && inTable(target) && ping(), { signal });
  }
}

function render({ model, el }) {
  const closing = new AbortController();
  const { signal } = closing;
  const inTable = (target) => el.closest(".ct-table")?.contains(target);
  el.classList.add("ct-safeguards");
  el.innerHTML = `<section class="ct-card ct-blocker" role="alert" hidden>
    <header>The table is not answering.</header></section>`;
  el.firstChild.append(model.get("advice"));
  dropDoubleClicks(inTable, signal);
  watchKernel(model, el.firstChild, inTable, signal);
  if (model.get("served")) {
    // Captured, since Voilà's own listener closes the connection.
    window.addEventListener("beforeunload", () => model.send({ event: "leave" }), { signal, capture: true });
    if (performance.getEntriesByType("navigation")[0]?.type === "reload") model.send({ event: "reload" });
  }
  return () => closing.abort();
}

export default { render };
