// A message across the top of the page.

import { ApiError } from "../api.js";
import { byId, html } from "../dom.js";

const BRIEF_MS = 7000;
let timer = 0;

export function dismiss() {
  byId("notice").replaceChildren();
}

/** @param {string} text @param {{brief?: boolean, action?: [string, () => void]}} [options] */
export function notify(text, { brief, action } = {}) {
  const notice = byId("notice");
  // An open dialog covers everything outside itself.
  (document.querySelector("dialog[open]") ?? document.querySelector("main"))?.append(notice);
  /** @param {[string, (() => void)?]} choice */
  const buttonFor = ([label, act]) => {
    const made = html("button", { type: "button" }, label);
    made.addEventListener("click", () => {
      dismiss();
      act?.();
    });
    return made;
  };
  notice.replaceChildren(
    html("p", {}, text),
    ...(action ? [buttonFor(action)] : []),
    buttonFor(["OK"]),
  );
  clearTimeout(timer);
  if (brief) timer = setTimeout(dismiss, BRIEF_MS);
}

/** Do something that asks the server, and say so if it refuses. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const gone = `${error.message} Your board is safe; try again once the lab is running.`;
    notify(error.status ? error.message : gone, { brief: true });
  }
}
