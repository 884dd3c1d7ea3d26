// Runs precompile.py in Pyodide, in the folder that bytecode.py has laid out.
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

try {
  const python = await loadPyodide({ indexURL: process.cwd() });
  const packages = python.runPython("import sysconfig; sysconfig.get_path('purelib')");
  python.mountNodeFS(packages, "packages");
  python.mountNodeFS("/out", "out");
  python.runPython("import importlib; importlib.invalidate_caches()");
  python.runPython(readFileSync("precompile.py", "utf-8"), { globals: python.toPy({ __name__: "__main__" }) });
  process.exit(0);
} catch (error) {
  // Left uncaught, it would be shown with the whole of Pyodide's one-line source.
  console.error(error.message);
  process.exit(1);
}
