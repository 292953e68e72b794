const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PX = 12;

/** For a button that goes when pressed: a double click must not reach whatever takes its place. */
export function ignoreSecondClick(first: MouseEvent) {
  const over = new AbortController();
  function swallow(event: MouseEvent) {
    const apart = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (apart < SAME_SPOT_PX) event.stopPropagation();
  }
  // A click made by the keyboard has no count, and no spot.
  for (const type of first.detail ? (["pointerdown", "click"] as const) : []) {
    document.addEventListener(type, swallow, { capture: true, signal: over.signal });
  }
  setTimeout(() => over.abort(), DOUBLE_CLICK_MS);
}
