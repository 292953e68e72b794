// A canvas that follows its box, and repaints at most once a frame.

import { effect, signal } from "../../vendor/signals.js";
import { prefersCalm } from "../dom.js";
import { canvasPen } from "./canvas-pen.js";

/** @import { Pen } from "./pen.js" */

/** Marks and type grow with the page's own type, which Present enlarges. */
export const typeScale = signal(1);

const pixelRatio = signal(1);

(function watchPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", watchPixelRatio, { once: true });
})();

/** @param {HTMLCanvasElement} canvas its size comes from CSS */
export function createSurface(canvas) {
  const box = signal({ width: canvas.clientWidth, height: canvas.clientHeight });
  new ResizeObserver(([{ contentRect }]) => {
    box.value = { width: contentRect.width, height: contentRect.height };
  }).observe(canvas);

  return {
    box,
    /** @param {{clientX: number, clientY: number}} event */
    pixelOf({ clientX, clientY }) {
      const { left, top } = canvas.getBoundingClientRect();
      return { x: clientX - left - canvas.clientLeft, y: clientY - top - canvas.clientTop };
    },
    /**
     * `prepare` reads the signals that matter, cheaply, and returns the painting to do. A hidden
     * canvas does neither.
     * @param {() => (pen: Pen) => void} prepare
     */
    paint(prepare) {
      const due = { frame: 0, painting() {} };
      effect(() => {
        const [size, ratio] = [box.value, pixelRatio.value];
        if (!size.width || !size.height) return;
        const painting = prepare();
        due.painting = () => painting(canvasPen(canvas, size, ratio));
        due.frame ||= requestAnimationFrame(() => {
          due.frame = 0;
          due.painting();
        });
      });
    },
  };
}

/** @typedef {ReturnType<typeof createSurface>} Surface */

/** A signal that `play` runs from 0 to 1. Under reduced motion it stays at 1. */
export function createMotion() {
  const progress = signal(1);
  let frame = 0;
  return {
    progress,
    /** @param {number} duration in milliseconds */
    play(duration) {
      cancelAnimationFrame(frame);
      const began = performance.now();
      const tick = () => {
        const share = prefersCalm() ? 1 : Math.min((performance.now() - began) / duration, 1);
        progress.value = duration ? share : 1;
        if (progress.peek() < 1) frame = requestAnimationFrame(tick);
      };
      tick();
    },
  };
}
