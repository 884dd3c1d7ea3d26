// Opens the lessons that a link names with ?path=, once the last visit's tabs are back.
// JupyterLite's own opener does not wait, so on a slow computer those tabs replace the lesson.
const paths = new URLSearchParams(location.search).getAll("path");

async function openLessons(app) {
  await app.restored;
  for (const path of paths) {
    await app.commands.execute("filebrowser:open-path", { path });
  }
  // A reload should show whichever lesson the student has moved on to.
  const address = new URL(location);
  address.searchParams.delete("path");
  history.replaceState(history.state, "", address);
}

// JupyterLite announces itself only by setting this name.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
    openLessons(app);
  },
});
