// The body of a prediction's `onclick` and `onkeydown` handlers.
// A form would be neater, but in JupyterLab Enter does not submit one.
if (event.type === "click" ? !event.target.matches("button") : event.key !== "Enter") return;
event.preventDefault();
const box = this.querySelector("input");
const guess = (box ? box.value : event.target.textContent).trim();
const { printed, error, right } = this.dataset;
const card = this.parentElement;

// A guess is one line, so a space, a comma or "then" may stand for the end of a line.
const words = (text) => text.split(/(?:\s|,|\bthen\b)+/).filter(Boolean).join(" ");
const typedRight = () => {
  if (!error) return words(guess) === words(printed) || (!printed.trim() && /^nothing/i.test(guess));
  const named = guess.match(/\w+error\b/i);
  if (/\b(no|not|without)( an?)? \w*error/i.test(guess)) return false;
  return named ? named[0].toLowerCase() === error.toLowerCase() : /\berror\b/i.test(guess);
};
const isRight = Boolean(guess) && (box ? typedRight() : guess === right);

// Choices may describe the output in words. If none is the output itself, the student compares.
let verdict = box || right ? "Not quite. What did Python do that you did not expect?" : "Compare:";
if (isRight) verdict = "That is right.";
card.querySelector("[role=status]").textContent = guess
  ? `You said “${guess}”. ${verdict}`
  : "Type a guess first. A wrong one costs nothing.";
card.classList.toggle("cc-good", isRight);
if (guess) card.querySelector("details").open = true;
