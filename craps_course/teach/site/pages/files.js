// Reads a file in the form in which JupyterLite stores it: as JSON, as text or as base64.
const STAMP = "craps_course_version";

export function bytesOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : content);
}

export function fromBytes(path, bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (!path.endsWith(".ipynb")) return { format: "text", content: text };
    return { format: "json", content: JSON.parse(text) };
  } catch {
    const letters = Array.from(bytes, (byte) => String.fromCharCode(byte));
    return { format: "base64", content: btoa(letters.join("")) };
  }
}

const textOf = (file) => (file.format === "text" ? file.content : new TextDecoder().decode(bytesOf(file)));

// Undefined for a damaged notebook, or any other kind of file.
export function notebookOf(file) {
  try {
    const notebook = file.format === "json" ? file.content : JSON.parse(textOf(file));
    return notebook.cells.every((cell) => "source" in cell) ? notebook : undefined;
  } catch {
    return undefined;
  }
}

// Any other file counts as one cell.
export function cellsOf(file) {
  const cells = notebookOf(file)?.cells;
  if (cells) return cells.map(({ id, source }) => ({ id, text: [source].flat().join("") }));
  try {
    return [{ id: "file", text: textOf(file) }];
  } catch {
    return []; // An upload that is still arriving.
  }
}

// Equal for two versions that differ only in their outputs.
export const writingIn = (file) => JSON.stringify(cellsOf(file).map((cell) => cell.text));

// The build marks each blank lesson, so any copy of one says which version it grew from.
export const versionOf = (file) => notebookOf(file)?.metadata?.[STAMP];

export function withVersion(file, version) {
  const notebook = notebookOf(file);
  return { format: "json", content: { ...notebook, metadata: { ...notebook.metadata, [STAMP]: version } } };
}

export function withoutOutputs(file) {
  const notebook = notebookOf(file);
  if (!notebook) return { format: file.format, content: file.content };
  const cleared = (cell) => (cell.outputs ? { ...cell, outputs: [], execution_count: null } : cell);
  return { format: "json", content: { ...notebook, cells: notebook.cells.map(cleared) } };
}

// The cells that hold something which the others lack, each with the lines in question.
export function missingFrom(others, cells) {
  const whole = new Set(others.map((other) => other.text));
  return cells.flatMap((cell) => {
    if (whole.has(cell.text)) return [];
    const same = others.filter((other) => cell.id && other.id === cell.id);
    const lines = cell.text.split("\n").map((line) => line.trim());
    const lacked = lines.filter((line) => line && !same.some((other) => other.text.includes(line)));
    return lacked.length ? [{ ...cell, lacked }] : [];
  });
}
