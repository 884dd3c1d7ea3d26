// Keeps the waiting line up until the console has something to show.
const frame = document.querySelector("iframe");
const watch = setInterval(() => {
  if (frame.contentDocument?.querySelector(".jp-OutputArea-output, #course-blocked")) {
    clearInterval(watch);
    document.getElementById("waiting").remove();
  }
}, 200);
