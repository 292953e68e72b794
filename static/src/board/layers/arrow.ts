import type { Point } from "../../model/doc";
import { between, isLine } from "../../model/geometry";
import { shown } from "../../words/numbers";
import type { Easel, Scene } from "../draw";
import { drawArrow } from "../pen";
import type { View } from "../view";
import { endsOf } from "./lines";

/** In pixels. A shorter change is also shown magnified. */
const SMALLEST_CHANGE = 26;

/** w in pixels, up to a factor. It is square to the line even where the axes' scales differ. */
const onScreen = ({ scale }: View, [, w1, w2]: number[]) => ({ x: w1 / scale.x, y: -w2 / scale.y });

const lengthOf = ({ x, y }: Point) => Math.hypot(x, y);

const along = (from: Point, { x, y }: Point, times: number) => ({
  x: from.x + x * times,
  y: from.y + y * times,
});

function middleOf(view: View, line: number[]) {
  const [a, b] = endsOf(view, line);
  return b ? between(a, b, 0.5) : null;
}

export function drawWeights(easel: Easel, { snapshot, sweeping, ringed }: Scene) {
  const [before, after] = snapshot?.update?.map(({ line }) => line) ?? [];
  if (before && after) return drawUpdate(easel, before, after, ringed?.token);
  const { pen, view, colours } = easel;
  const line = sweeping ?? snapshot?.model.line;
  const foot = line && isLine(line) && middleOf(view, line);
  if (!line || !foot) return;
  const w = onScreen(view, line);
  const reach = Math.min(64 * view.zoom, view.height / 7);
  const tip = along(foot, w, reach / lengthOf(w));
  drawArrow(pen, foot, tip, { stroke: colours.accent, width: 3 * view.zoom });
  label(easel, "w", along(tip, w, (11 * view.zoom) / lengthOf(w)), colours.accent);
}

/**
 * Old w and the change, head to tail, make new w.
 * @param token to keep clear of
 */
function drawUpdate(easel: Easel, before: number[], after: number[], token?: Point) {
  const { pen, view, colours } = easel;
  const { zoom } = view;
  const foot = middleOf(view, after) ?? { x: view.width / 2, y: view.height / 2 };
  const [old, now] = [onScreen(view, before), onScreen(view, after)];
  const times = Math.min(130 * zoom, view.height / 4) / Math.max(lengthOf(old), lengthOf(now));
  if (!Number.isFinite(times)) return;
  const [oldTip, tip] = [along(foot, old, times), along(foot, now, times)];
  drawArrow(pen, foot, oldTip, { stroke: colours.muted, width: 2 * zoom });
  drawArrow(pen, foot, tip, { stroke: colours.accent, width: 3 * zoom });
  drawArrow(pen, oldTip, tip, { stroke: colours["orange-ink"], width: 3 * zoom });

  // Each name stands on the triangle's outside.
  const turn = Math.sign(old.x * now.y - old.y * now.x) || 1;
  function name(text: string, from: Point, to: Point, colour: string, clearance = 14) {
    const side = { x: turn * (to.y - from.y), y: turn * (from.x - to.x) };
    if (lengthOf(side) < 2) return;
    const at = along(between(from, to, 0.5), side, (clearance * zoom) / lengthOf(side));
    label(easel, text, at, colour);
  }
  name("w", tip, foot, colours.accent);
  const change = { x: tip.x - oldTip.x, y: tip.y - oldTip.y };
  if (lengthOf(change) < SMALLEST_CHANGE * zoom) {
    const avoid = token ? view.toPixel(token) : tip;
    if (lengthOf(change) > 1e-6) drawMagnified(easel, old, now, change, avoid);
    return;
  }
  if (lengthOf(old)) name("old w", foot, oldTip, colours.muted, 26);
  name("change", oldTip, tip, colours["orange-ink"], 24);
}

/** The arrows' tips in a corner of the board, enlarged until the change can be seen. */
function drawMagnified(
  { pen, view, colours }: Easel,
  old: Point,
  now: Point,
  change: Point,
  avoid: Point,
) {
  const radius = Math.min(64 * view.zoom, view.height / 6.5);
  const inset = radius + 10;
  const centre = { x: avoid.x < view.width / 2 ? view.width - inset : inset + 14, y: inset };
  pen.marks("circle", [centre], radius, { fill: colours.card, stroke: colours.muted, alpha: 0.94 });
  const times = (0.8 * radius) / lengthOf(change);
  const middle = along(centre, now, (0.25 * radius) / lengthOf(now));
  const [from, to] = [-0.5, 0.5].map((side) => along(middle, change, side * times));
  const arriving = (direction: Point, tip: Point, stroke: string) =>
    drawArrow(pen, along(tip, direction, (-0.7 * radius) / lengthOf(direction)), tip, {
      stroke,
      width: 2.2 * view.zoom,
    });
  arriving(old, from, colours.muted);
  arriving(now, to, colours.accent);
  drawArrow(pen, from, to, { stroke: colours["orange-ink"], width: 3 * view.zoom });
  const style = { size: 12 * view.zoom, bold: true, halo: colours.card };
  const caption = (text: string, line: number, fill: string) =>
    pen.text(
      text,
      { x: centre.x, y: centre.y + radius + line * 14 * view.zoom },
      { ...style, fill, align: "middle" },
    );
  caption("old w + change = w", 0.8, colours["orange-ink"]);
  caption(`the tips, ×${shown(times, 2)}`, 1.8, colours.muted);
}

function label({ pen, view, colours }: Easel, text: string, at: Point, fill: string) {
  const size = (text === "w" ? 16 : 13) * view.zoom;
  pen.text(text, at, { fill, size, bold: true, italic: true, align: "middle", halo: colours.card });
}
