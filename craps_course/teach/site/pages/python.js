// Starts Python in a worker. JupyterLite's kernel loads this module in place of Pyodide's own.
import { loadPyodide as loadInterpreter } from "../python/pyodide.mjs";
import { download, inSite, readCourse } from "./course.js";
import { askByFolder } from "./drive.js";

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
    // Modules are never garbage, so looking through them for some only wastes time, now and later.
    const gc = python.pyimport("gc");
    gc.disable();
    python.pyimport("piplite.piplite");
    python.pyimport("pyodide_kernel");
    if (unit) python.pyimport("craps_course.kernel.site.early").prepare(unit);
    gc.freeze();
    gc.enable();
    return python;
  });
  return started;
}

export async function loadPyodide() {
  const python = await (started ?? startPython());
  const { mount } = python.FS;
  python.FS.mount = (drive, ...where) => {
    if (drive.API) askByFolder(drive.API);
    return mount(drive, ...where);
  };
  return python;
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
