// The two kinds of paper: a canvas, for PNG and GIF, and SVG.

import { strToU8 } from "fflate";
import { canvasPen } from "../../board/canvas-pen";
import type { Pen } from "../../board/pen";
import type { Box } from "../../board/surface";
import { svgPen } from "../../board/svg-pen";
import type { Paper } from "../../ui/figure";
import { greyPen, paletteFor, type Theme } from "./themes";

export type Draw = (paper: Paper) => void;

/** A whole figure, laid out for type of the page's size. `ratio` enlarges it to the file's. */
export type Sheet = { box: Box; ratio: number; draw: Draw };

export type Look = { theme: Theme; shows: Paper["shows"] };

function blankCanvas(box: Box, ratio: number) {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  return { context, pen: canvasPen(canvas, box, ratio) };
}

/** Safari frees a canvas late, and allows only so many pixels in all. */
function release({ canvas }: CanvasRenderingContext2D) {
  canvas.width = 0;
}

export function takePixels(context: CanvasRenderingContext2D) {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  release(context);
  return pixels;
}

function drawWith(pen: Pen, inset: Paper["inset"], { box, ratio, draw }: Sheet, look: Look) {
  draw({
    pen: look.theme === "grey" ? greyPen(pen) : pen,
    box,
    colours: paletteFor(look.theme),
    shows: look.shows,
    inset,
    raster(paint) {
      const { context } = blankCanvas(box, ratio);
      paint(context);
      pen.image(takePixels(context), { x: 0, y: 0 }, box.width, box.height);
    },
  });
}

export function onCanvas(sheet: Sheet, look: Look) {
  const { ratio } = sheet;
  const { context, pen } = blankCanvas(sheet.box, ratio);
  const inset: Paper["inset"] = ({ x, y, ...box }, draw) => {
    const part = onCanvas({ box, ratio, draw }, look);
    context.save();
    context.resetTransform();
    context.globalAlpha = 1;
    context.drawImage(part.canvas, Math.round(x * ratio), Math.round(y * ratio));
    context.restore();
    release(part);
  };
  drawWith(pen, inset, sheet, look);
  return context;
}

function onSvg(sheet: Sheet, look: Look, scale = 1) {
  const pen = svgPen(sheet.box, scale);
  const inset: Paper["inset"] = ({ x, y, ...box }, draw) =>
    pen.nest(onSvg({ ...sheet, box, draw }, look), { x, y });
  drawWith(pen, inset, sheet, look);
  return pen;
}

export const svgOf = (sheet: Sheet, look: Look) =>
  new Blob([onSvg(sheet, look, sheet.ratio).finish()], { type: "image/svg+xml" });

/** Null if the browser has no room for so many pixels. */
export function pngOf(sheet: Sheet, look: Look) {
  const context = onCanvas(sheet, look);
  // Chromium's `toBlob` waits for idle time, which can take seconds to come.
  const [, base64] = context.canvas.toDataURL().split(",");
  release(context);
  return base64 ? new Blob([strToU8(atob(base64), true)], { type: "image/png" }) : null;
}
