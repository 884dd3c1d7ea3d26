// The body of a prediction's `onclick` and `onkeydown` handlers.
// A form would be neater, but in JupyterLab Enter does not submit one.
if (event.type === "click" ? !event.target.matches("button") : event.key !== "Enter") return;
event.preventDefault();
const box = this.querySelector("input");
const guess = (box ? box.value : event.target.textContent).trim();
const { printed, error } = this.dataset;
const card = this.parentElement;

// A guess is one line, so a space, a comma or "then" may stand for the end of a line.
const words = (text) => text.split(/(?:\s|,|\bthen\b)+/).filter(Boolean).join(" ");
const fits = (text) => {
  if (error) return /\berror\b/i.test(text) || text.includes(error);
  return words(text) === words(printed) || (!printed.trim() && /^nothing/i.test(text));
};

// Choices may describe the output in words. If none is the output itself, the student compares.
const judged = box || [...this.querySelectorAll("button")].some((each) => fits(each.textContent));
let verdict = judged ? "Not quite. What did Python do that you did not expect?" : "Compare:";
if (fits(guess)) verdict = "That is right.";
card.querySelector("[role=status]").textContent = guess
  ? `You said “${guess}”. ${verdict}`
  : "Type a guess first. A wrong one costs nothing.";
card.classList.toggle("cc-good", Boolean(guess) && fits(guess));
if (guess) card.querySelector("details").open = true;
