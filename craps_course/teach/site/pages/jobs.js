// Asks a Python of our own, outside any notebook, to do one of the jobs in kernel/site/jobs.py.
import { bytesOf } from "./files.js";

export class Python {
  worker = new Worker(new URL("jobs-worker.js", import.meta.url), { type: "module" });
  failure = new Promise((resolve) => {
    this.worker.onerror = () => resolve({ error: "Python could not be loaded. Check your connection, and reload." });
  });

  // `folders` maps each folder's name to its files by path. Gives the job's `result` and `files`.
  async run(job, folders, ...values) {
    const files = Object.entries(folders).flatMap(([folder, inside]) =>
      [...inside].map(([path, file]) => ({
        path: `${folder}/${path}`,
        bytes: file.bytes ?? bytesOf(file),
        modified: new Date(file.last_modified ?? 0).getTime(),
      })),
    );
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage({ job, files, values }, [port2]);
    const replied = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    const reply = await Promise.race([replied, this.failure]);
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  stop() {
    this.worker.terminate();
  }
}
