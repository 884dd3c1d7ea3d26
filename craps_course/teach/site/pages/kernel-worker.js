// JupyterLite's own kernel worker, whose import the build adds above, with Python already starting.
import { startEarly } from "./python.js";

startEarly(self.name).then(
  () => postMessage({ courseKernel: "ready" }),
  (error) => postMessage({ courseKernel: "failed", cause: error.message }),
);
