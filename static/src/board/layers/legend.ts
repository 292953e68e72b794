import { rectangle } from "../../model/geometry";
import { shortened } from "../../words/text";
import type { Easel, Scene } from "../draw";
import { polygon } from "../pen";
import { shapeOf } from "./tokens";

const clipped = (name: string) => shortened(name, 32);

/** The classes' names, for imported data. */
export function drawLegend({ pen, view, colours }: Easel, { names }: Scene) {
  if (!names) return;
  const { zoom, width } = view;
  // On a card of its own, so that its two marks are not taken for tokens.
  const letters = Math.max(clipped(names.red).length, clipped(names.green).length);
  const card = rectangle(
    width - (32 + 7.5 * letters) * zoom,
    width - 3 * zoom,
    3 * zoom,
    42 * zoom,
  );
  pen.path(polygon(card), { fill: colours.card, stroke: colours.rule, alpha: 0.85 });
  for (const label of [1, 0] as const) {
    const y = (label ? 14 : 31) * zoom;
    const style = { fill: colours.ink, size: 13 * zoom, halo: colours.card };
    const name = clipped(label ? names.green : names.red);
    pen.text(name, { x: width - 24 * zoom, y }, { ...style, align: "end" });
    const fill = label ? colours.green : colours.red;
    pen.marks(shapeOf(label), [{ x: width - 13 * zoom, y }], 5 * zoom, { fill });
  }
}
