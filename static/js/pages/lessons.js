// The page at /lessons.

import { progressIn } from "../state/progress.js";

function showProgress() {
  for (const badge of document.querySelectorAll("span")) {
    const { lesson, steps } = badge.dataset;
    if (!lesson) continue;
    const done = progressIn(lesson).reveals.length;
    badge.textContent =
      done >= Number(steps) ? "✓ Done" : done ? `${done} of ${steps} steps done` : "";
  }
}

showProgress();
// The Back button can bring this page back without running it again.
addEventListener("pageshow", showProgress);
