// Lays a job's files out as folders for Python, and sends back those that it writes in out/.
import { readCourse, servedFile } from "./course.js";
import { startPython } from "./python.js";

const LONG_AGO = Date.UTC(2020, 0);
const starting = startPython();
let jobs = 0;

async function served() {
  const paths = Object.keys((await readCourse()).files);
  const read = async (path) => new Uint8Array(await (await servedFile(path)).arrayBuffer());
  return Promise.all(paths.map(async (path) => ({ path: `served/${path}`, bytes: await read(path), modified: LONG_AGO })));
}

async function run({ job, files, values }) {
  const [python, fromSite] = await Promise.all([starting, job === "save_copy" ? [] : served()]);
  const { FS } = python;
  const root = `/jobs/${(jobs += 1)}`;
  for (const { path, bytes, modified } of [...fromSite, ...files]) {
    FS.mkdirTree(`${root}/${path.slice(0, path.lastIndexOf("/"))}`);
    FS.writeFile(`${root}/${path}`, bytes);
    FS.utime(`${root}/${path}`, modified, modified);
  }
  const reply = JSON.parse(python.pyimport("craps_course.kernel.site.jobs").run(job, root, ...values));
  return { ...reply, files: new Map(reply.files.map((path) => [path, FS.readFile(`${root}/out/${path}`)])) };
}

onmessage = async ({ data, ports: [port] }) => {
  port.postMessage(await run(data).catch((error) => ({ error: error.message.trim().split("\n").pop() })));
};
