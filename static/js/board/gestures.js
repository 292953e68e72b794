// What a press on the lab's board begins.

import { grabHandle, grabLine } from "./line-drag.js";

/** @import { Point } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Gesture } from "./pointer.js" */
/** @import { View } from "./view.js" */

/** @param {Lab} lab @param {Editor} editor @param {View} view @param {Point} pixel @param {boolean} touch
 * @returns {Gesture} */
export function gestureAt(lab, editor, view, pixel, touch) {
  const slack = touch ? 10 : 3;
  const lines = editor.lines();
  const turn = lines.map((line) => grabHandle(view, line, pixel, 11 + slack)).find(Boolean);
  if (turn) return { drag: turn };

  if (lab.tool.value === "erase") {
    /** @param {Point} at */
    const erase = (at) => editor.erase(editor.tokenAt(at, slack));
    erase(pixel);
    return { drag: erase };
  }

  const spot = view.toBoard(pixel);
  // With snap on, a press beside a token would land another on top of it.
  const landing = view.toPixel(editor.land(spot));
  const held = editor.tokenAt(pixel, slack);
  const index = held >= 0 ? held : lab.doc.value.snap ? editor.tokenAt(landing, 0) : -1;
  if (editor.changeable(index)) {
    const token = lab.doc.value.tokens[index];
    const offset = { x: token.x - spot.x, y: token.y - spot.y };
    return {
      tap: () => editor.recolour(index),
      drag(to) {
        const { x, y } = view.toBoard(to);
        editor.move(index, { x: x + offset.x, y: y + offset.y });
      },
    };
  }

  const slide = lines.map((line) => grabLine(view, line, pixel, 4 + slack)).find(Boolean);
  if (slide) return { drag: slide, tap: () => editor.drop(spot) };
  const dropped = editor.drop(spot);
  return { drag: (to) => editor.move(dropped, view.toBoard(to)) };
}
