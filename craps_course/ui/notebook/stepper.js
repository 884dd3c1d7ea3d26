// The body of the stepper's `ontoggle` handler. A student's text is only ever set as text.
if (this.ready) return;
this.ready = true;
const recording = JSON.parse(this.dataset.recording);
this.lastElementChild.innerHTML = this.dataset.page;
const part = (name) => this.querySelector(`[data-is=${name}]`);
const last = recording.steps.length - 1;
let at = 0;

const listing = (piece, now) =>
  piece.lines.map((text, index) => {
    const number = piece.first + index;
    const line = document.createElement("div");
    line.textContent = `${number === now ? "▶" : " "}${String(number).padStart(3)}  ${text}`;
    line.className = number === now ? "cc-now" : "";
    return line;
  });

const go = (to) => {
  at = Math.max(0, Math.min(last, to));
  const step = recording.steps[at];
  const piece = recording.pieces[step.piece];
  const variables = Object.entries(step.variables).map(([name, value]) => `${name} = ${value}`);
  part("slider").value = at;
  part("back").ariaDisabled = at === 0;
  part("next").ariaDisabled = at === last;
  part("count").textContent = `Step ${at + 1} of ${last + 1}`;
  part("says").textContent = step.says;
  part("origin").textContent = `Your code, from ${piece.origin}`;
  part("code").replaceChildren(...listing(piece, step.line));
  part("variables").textContent = variables.join("\n") || "(none yet)";
  part("output").textContent = recording.output.slice(0, step.printed) || "(nothing yet)";
  part("output").parentElement.scrollTop = 1e9;
  part("pane").scrollTop = this.querySelector(".cc-now").offsetTop - part("pane").clientHeight / 2;
};

part("slider").max = last;
part("slider").oninput = (event) => go(Number(event.target.value));
part("back").onclick = () => go(at - 1);
part("next").onclick = () => go(at + 1);
this.onkeydown = (event) => {
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  go(to);
};
go(recording.start);
