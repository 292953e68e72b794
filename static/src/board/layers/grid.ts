import { formatNumber, ticks } from "../../words/numbers";
import { drawKept, polygon, polyline } from "../pen";
import type { DrawContext, Scene } from "../scene";
import type { View } from "../view";

/** @param spacing the least gap between ticks, in pixels */
const tickValues = ({ low, high, width, height }: View, spacing: number) => ({
  xs: ticks(low.x, high.x, width / spacing),
  ys: ticks(low.y, high.y, height / spacing),
});

function rulings({ low, high, toPixel }: View, xs: number[], ys: number[]) {
  const upright = xs.map((x) => [low, high].map(({ y }) => toPixel({ x, y })));
  const level = ys.map((y) => [low, high].map(({ x }) => toPixel({ x, y })));
  return [...upright, ...level].map(polyline).join("");
}

export function drawGrid({ pen, view, colours, shows }: DrawContext) {
  const isRuled = shows?.("grid") ?? true;
  drawKept(pen, "grid", [view, colours, isRuled], (own) => {
    own.path(polygon(view.corners.map(view.toPixel)), { fill: colours.card });
    const spacing = view.fitted ? 60 * view.zoom : Math.max(18, Math.min(view.scale.x, 60) - 1);
    const { xs, ys } = tickValues(view, spacing);
    if (isRuled) own.path(rulings(view, xs, ys), { stroke: colours.muted, alpha: 0.14 });
    own.path(rulings(view, [0], [0]), { stroke: colours.muted, alpha: 0.45, width: view.zoom });
  });
}

/** @param halo for the numbers, where the background is strongly coloured */
export function drawAxes(
  { pen, view, colours }: DrawContext,
  { names }: Pick<Scene, "names">,
  halo?: string,
) {
  const { zoom, width, height, toPixel, low } = view;
  const style = { fill: colours.muted, size: 12 * zoom, halo };
  const spacing = view.fitted ? 60 * zoom : Math.max(30, Math.min(2 * view.scale.x - 1, 60 * zoom));
  const { xs, ys } = tickValues(view, spacing);
  for (const value of xs) {
    const { x } = toPixel({ x: value, y: low.y });
    const text = formatNumber(value, 12);
    const half = 4 * text.length;
    if (x < Math.max(24, half) * zoom || x > width - Math.max(10, half) * zoom) continue;
    pen.text(text, { x, y: height - 10 * zoom }, { ...style, align: "middle" });
  }
  for (const value of ys) {
    const { y } = toPixel({ x: low.x, y: value });
    if (y < (names ? 32 : 10) * zoom || y > height - 24 * zoom) continue;
    pen.text(formatNumber(value, 12), { x: 6 * zoom, y }, style);
  }

  const title = { fill: colours.ink, size: 14 * zoom, italic: !names, halo: colours.card };
  const origin = toPixel({ x: 0, y: 0 });
  const atOrigin =
    !names && origin.x > 40 && origin.x < width - 40 && origin.y > 40 && origin.y < height - 40;
  const across = { x: width - 8 * zoom, y: atOrigin ? origin.y - 12 * zoom : height - 28 * zoom };
  pen.text(names?.inputs[0] ?? "x₁", across, { ...title, align: "end" });
  pen.text(
    names?.inputs[1] ?? "x₂",
    { x: (atOrigin ? origin.x : 0) + 8 * zoom, y: 14 * zoom },
    title,
  );
}
