// Where the site is, and what its last build put on it. Pages and workers both use this.
export const site = new URL("..", import.meta.url);
export const inSite = (path) => new URL(path, site).href;
export const lessonLink = (path) => inSite(`lab/index.html?${new URLSearchParams({ path })}`);

export async function download(address, options) {
  const reply = await fetch(address, options).catch(() => null);
  if (!reply?.ok) throw new Error(`${address} could not be downloaded. Check your connection.`);
  return reply;
}

let course;

// A host may let browsers keep files for days, so this one names the version of each other one.
export function readCourse() {
  course ??= download(inSite("course/course.json"), { cache: "no-cache" }).then(
    (reply) => reply.json(),
    (error) => {
      course = undefined;
      throw error;
    },
  );
  return course;
}

export async function servedFile(path) {
  const { files } = await readCourse();
  return download(inSite(`files/${path.split("/").map(encodeURIComponent).join("/")}?${files[path]}`));
}
