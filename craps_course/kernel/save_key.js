// Text boxes and tables keep their keys from JupyterLab, so Ctrl+S in one would not save the lesson.
window.crapsCourseSaveKey ??= (event) => {
  const cell = event.target.closest?.(".lm-Widget.jp-OutputArea")?.closest(".jp-Cell");
  if (cell && (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
    event.preventDefault();
    event.stopPropagation();
    cell.dispatchEvent(new KeyboardEvent("keydown", event));
  }
};
window.addEventListener("keydown", window.crapsCourseSaveKey, { capture: true });
