// A small picture of some tokens.

import { drawTokens } from "../board/layers/tokens.js";
import { palette } from "../board/palette.js";
import { createSurface } from "../board/surface.js";
import { viewAround } from "../board/view.js";
import { html } from "../dom.js";
import { clamp } from "../state/geometry.js";

/** @import { Token } from "../state/doc.js" */

/** @param {() => Token[]} read @param {boolean} fitted */
export function thumbnailOf(read, fitted) {
  const canvas = html("canvas", { "aria-hidden": "true" });
  const surface = createSurface(canvas);
  surface.paint(() => {
    const [tokens, colours] = [read(), palette.value];
    const radius = clamp(16 / Math.sqrt(tokens.length), 1.5, 6);
    const view = viewAround({ ...surface.box.value, zoom: 1 }, tokens, fitted, 2.5 * radius);
    return (pen) => drawTokens({ pen, view, colours }, { tokens }, radius);
  });
  return canvas;
}
