// A canvas that follows its box, and repaints at most once a frame.

import { effect, signal } from "@preact/signals";
import { followMedia } from "../browser/media";
import { canvasPen } from "./canvas-pen";
import { createHurrying } from "./hurrying";
import type { Pen } from "./pen";

export interface Box {
  width: number;
  height: number;
}

/** Reads its signals, which must be cheap, and returns the painting to do in the next frame. */
export type Painter = (box: Box) => (pen: Pen) => void;

/** Marks and type grow with the page's own type, which Present enlarges. */
export const typeScale = signal(1);

const pixelRatio = followMedia(
  () => `(resolution: ${devicePixelRatio}dppx)`,
  () => devicePixelRatio,
);

/** Where on its canvas an event fell. */
export function pixelOf({ clientX, clientY, currentTarget }: MouseEvent) {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function createSurface() {
  const box = signal<Box>({ width: 0, height: 0 });
  const due = { frame: 0, painting(_hurries: () => boolean) {} };
  const hurrying = createHurrying(paintSoon);

  function paintSoon() {
    due.frame ||= requestAnimationFrame(() => {
      due.frame = 0;
      hurrying.run(due.painting);
    });
  }

  function resize({ width, height }: Box) {
    if (width !== box.peek().width || height !== box.peek().height) box.value = { width, height };
  }

  return {
    box,
    rough: hurrying.rough,
    /** Follows the size that CSS gives a canvas. Returns a function that stops watching. */
    watch(canvas: HTMLCanvasElement) {
      const observer = new ResizeObserver(([{ contentRect }]) => resize(contentRect));
      observer.observe(canvas);
      resize(canvas.getBoundingClientRect());
      return () => observer.disconnect();
    },
    /** Keeps a canvas painted while it is visible. Returns a function that stops painting. */
    paint: (canvas: HTMLCanvasElement, painter: Painter) =>
      effect(() => {
        const [size, ratio] = [box.value, pixelRatio.value];
        if (!size.width || !size.height) return;
        const painting = painter(size);
        due.painting = (hurries) => painting({ ...canvasPen(canvas, size, ratio), hurries });
        paintSoon();
        // Drop the pending paint if the canvas is removed, or loses its size.
        return () => {
          due.painting = () => {};
        };
      }),
  };
}

export type Surface = ReturnType<typeof createSurface>;
