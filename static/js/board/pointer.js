// One gesture at a time on a canvas, the same for mouse, touch and pen.

import { clamp } from "../state/geometry.js";

/** @import { Point } from "../state/doc.js" */
/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Gesture
 * @property {(pixel: Point) => void} [drag]
 * @property {() => void} [tap] a press that never became a drag
 * @property {(completed: boolean) => void} [end]
 */

const INSET = 6;

/**
 * @param {HTMLCanvasElement} canvas @param {Surface} surface
 * @param {(pixel: Point, touch: boolean) => Gesture | null} press
 * @param {(pixel: Point | null) => void} [hover]
 */
export function onGestures(canvas, surface, press, hover) {
  /** @type {{id: number, from: Point, slop: number, dragging: boolean, gesture: Gesture} | null} */
  let active = null;

  canvas.addEventListener("pointerdown", (event) => {
    if (active || event.button !== 0) return;
    const [from, touch] = [surface.pixelOf(event), event.pointerType === "touch"];
    const gesture = press(from, touch);
    if (!gesture) return;
    canvas.setPointerCapture(event.pointerId);
    active = { id: event.pointerId, from, slop: touch ? 8 : 3, dragging: false, gesture };
  });

  canvas.addEventListener("pointermove", (event) => {
    const { x, y } = surface.pixelOf(event);
    if (active?.id === event.pointerId) {
      active.dragging ||= Math.hypot(x - active.from.x, y - active.from.y) > active.slop;
      const { width, height } = surface.box.value;
      const inside = { x: clamp(x, INSET, width - INSET), y: clamp(y, INSET, height - INSET) };
      if (active.dragging) active.gesture.drag?.(inside);
    }
    hover?.({ x, y });
  });

  /** @param {PointerEvent} event */
  function release({ pointerId, type }) {
    if (active?.id !== pointerId) return;
    const { gesture, dragging } = active;
    active = null;
    if (type === "pointerup" && !dragging) gesture.tap?.();
    gesture.end?.(type === "pointerup");
  }
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => hover?.(null));
}
