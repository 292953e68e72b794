// Present, and the list of shortcuts.

import { typeScale } from "../board/surface.js";
import { byId, dialog, isTyping, onClick } from "../dom.js";

/** Tokens and lines grow a little more than the type does. */
const MARK_BOOST = 1.25;

export function mountPresent() {
  const { classList } = document.documentElement;
  function rescale() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    typeScale.value = classList.contains("presenting") ? (MARK_BOOST * rem) / 16 : 1;
  }
  /** @param {boolean} on */
  function present(on) {
    classList.toggle("presenting", on);
    byId("present").textContent = on ? "Exit" : "Present";
    rescale();
    // Where full screen is not allowed, the large layout is still worth having.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  onClick("present", () => present(!classList.contains("presenting")));
  onClick("show-panels", () => {
    byId("show-panels").ariaPressed = `${classList.toggle("with-panels")}`;
  });
  onClick("show-keys", () => dialog("keys-dialog").showModal());
  addEventListener("resize", rescale);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
  document.addEventListener("keydown", (event) => {
    if (isTyping(event) || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (event.key === "?") dialog("keys-dialog").showModal();
    if (event.key === "Escape") present(false);
  });
}
