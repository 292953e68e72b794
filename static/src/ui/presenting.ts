// Present: the same page, larger.

import { computed, effect, signal } from "@preact/signals";
import { typeScale } from "../board/surface";

/** Tokens and lines grow a little more than the type does. */
const MARK_BOOST = 1.25;

export const presenting = signal(false);
export const withPanels = signal(false);
/** Present leaves out all but the essentials, unless asked for its panels. */
export const showsPanels = computed(() => !presenting.value || withPanels.value);

const root = document.documentElement;

function rescale() {
  const rem = () => Number.parseFloat(getComputedStyle(root).fontSize);
  typeScale.value = presenting.value ? (MARK_BOOST * rem()) / 16 : 1;
}

effect(() => {
  root.classList.toggle("presenting", presenting.value);
  root.classList.toggle("with-panels", withPanels.value);
  rescale();
});
addEventListener("resize", rescale);

export function present(on: boolean) {
  presenting.value = on;
  // Where full screen is not allowed, the large layout is still worth having.
  if (on) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}
