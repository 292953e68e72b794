// The server draws the list of lessons; this adds how far each has been done.

import { progressIn } from "../features/lessons/progress";

function showProgress() {
  for (const badge of document.querySelectorAll<HTMLElement>("[data-lesson]")) {
    const { lesson = "", steps } = badge.dataset;
    const done = progressIn(lesson).reveals.length;
    badge.textContent =
      done >= Number(steps) ? "✓ Done" : done ? `${done} of ${steps} steps done` : "";
  }
}

export default function start() {
  showProgress();
  // The Back button can bring this page back without running it again.
  addEventListener("pageshow", showProgress);
}
