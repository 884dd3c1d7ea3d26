// Starts Python in a worker. JupyterLite's kernel loads this module in place of Pyodide's own.
import { loadPyodide as loadInterpreter } from "../python/pyodide.mjs";
import { download, inSite, readCourse } from "./course.js";

let started;

export async function startPython() {
  const { python } = await readCourse();
  const packages = decompressed(inSite(python.packages));
  const interpreter = loadInterpreter({
    indexURL: inSite("python/"),
    stdLibURL: inSite(python.library),
    fsInit: async (FS, { sitePackages }) => unpack(await packages, FS, sitePackages),
  });
  // Pyodide would carry on without the packages, and fail later for a stranger reason.
  return (await Promise.all([interpreter, packages]))[0];
}

// Gets ahead with the kernel's imports, and a lesson's, before JupyterLab asks for a kernel.
export function startEarly(unit) {
  started = startPython().then((python) => {
    python.pyimport("piplite.piplite");
    python.pyimport("pyodide_kernel");
    if (unit) python.pyimport("craps_course.kernel.site.early").prepare(unit);
    return python;
  });
  return started;
}

export async function loadPyodide() {
  const python = await (started ?? startPython());
  const { mount } = python.FS;
  python.FS.mount = (drive, ...where) => {
    if (drive.API) askLessOften(drive.API);
    return mount(drive, ...where);
  };
  return python;
}

// Each question about a student's file is a trip to the busy page, and reading one asks the same
// question four times. So an answer serves until the cell ends or writes, for a second at most.
function askLessOften(drive) {
  const ask = drive.request.bind(drive);
  const answers = new Map();
  drive.request = (request) => {
    if (request.method !== "getattr") {
      if (!["get", "lookup", "readdir"].includes(request.method)) answers.clear();
      return ask(request);
    }
    if (!(answers.get(request.path)?.until > Date.now())) {
      answers.set(request.path, { answer: ask(request), until: Date.now() + 1000 });
      setTimeout(() => answers.clear());
    }
    return { ...answers.get(request.path).answer };
  };
}

async function decompressed(address) {
  const reply = await download(address);
  const plain = new Response(reply.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await plain.arrayBuffer());
}

// Reads what archives.py has packed. Python would take seconds over as many wheels.
function unpack(block, FS, folder) {
  let start = block.indexOf(10) + 1;
  let made;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(block.subarray(0, start)))) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== made) FS.mkdirTree((made = parent));
    FS.writeFile(path, block.subarray(start, (start += size)), { canOwn: true });
  }
}
