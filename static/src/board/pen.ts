// What the layers draw with. One pen draws on a canvas and one writes SVG, both from path data.

import type { Point } from "../model/doc";

export type Style = {
  stroke?: string;
  fill?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
};
export type Shape = "circle" | "diamond" | "square" | keyof typeof SPOKES;

export interface TextStyle {
  fill: string;
  size: number;
  align?: "start" | "middle" | "end";
  bold?: boolean;
  italic?: boolean;
  halo?: string;
}

/** All in pixels. */
export interface Pen {
  path: (data: string, style: Style) => void;
  marks: (shape: Shape, centres: Point[], radius: number, style: Style) => void;
  /** Centred vertically. */
  text: (text: string, at: Point, style: TextStyle) => void;
  image: (image: ImageData, at: Point, width: number, height: number) => void;
  /** Pastes an earlier picture of the drawing, while all that it depends on stays the same. */
  keep?: (name: string, inputs: unknown[], draw: (pen: Pen) => void) => void;
  /** Whether to sample coarsely. It is so only while a slow device shows a moving picture. */
  hurries?: () => boolean;
}

/** Draws a layer that most frames leave unchanged. */
export const drawKept = (pen: Pen, name: string, inputs: unknown[], draw: (pen: Pen) => void) =>
  pen.keep ? pen.keep(name, inputs, draw) : draw(pen);

export const FONT = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

const short = (value: number) => Math.round(value * 100) / 100;

export const polyline = (points: Point[]) =>
  points.map(({ x, y }, i) => `${i ? "L" : "M"}${short(x)} ${short(y)}`).join("");

export const polygon = (points: Point[]) => (points.length ? `${polyline(points)}Z` : "");

export const cornersOf = (data: string): Point[] =>
  [...data.matchAll(/([-\d.]+) ([-\d.]+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));

/** The pointed shapes: number of points, outer radius, inner radius, and rotation. */
const SPOKES = {
  triangle: [3, 1.4, 0.7, 0],
  wedge: [3, 1.4, 0.7, 0.5],
  star: [5, 1.4, 0.7, 0],
  plus: [4, 1.4, 0.6, 0],
  cross: [4, 1.4, 0.6, 0.5],
};
/** No shape reaches further from its centre, in radii. */
export const MARK_REACH = 1.4;

function spoked([points, outer, inner, turn]: number[], { x, y }: Point, radius: number) {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const [angle, reach] = [(Math.PI * (i + 2 * turn)) / points, radius * (i % 2 ? inner : outer)];
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  return polygon(corners);
}

/** A mark's path data. Sizes are adjusted so that all shapes look about equally large. */
export function markPath(shape: Shape, { x, y }: Point, radius: number) {
  if (shape !== "circle" && shape !== "diamond" && shape !== "square") {
    return spoked(SPOKES[shape], { x, y }, radius);
  }
  const r = short(radius * { circle: 1, diamond: 1.25, square: 0.88 }[shape]);
  const start = `M${short(x - r)} ${short(y)}`;
  if (shape === "circle") return `${start}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;
  if (shape === "diamond") return `${start}l${r} ${-r}l${r} ${r}l${-r} ${r}Z`;
  return `${start}v${-r}h${2 * r}v${2 * r}h${-2 * r}Z`;
}

export function drawArrow(
  pen: Pen,
  from: Point,
  to: Point,
  style: Style & { stroke: string; width: number },
) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (!(length > 0.5)) return;
  const head = Math.min(4 * style.width, 0.7 * length);
  const [dx, dy] = [((to.x - from.x) / length) * head, ((to.y - from.y) / length) * head];
  const neck = { x: to.x - dx, y: to.y - dy };
  pen.path(polyline([from, neck]), style);
  const barbs = [1, -1].map((side) => ({
    x: neck.x + (side * dy) / 2,
    y: neck.y - (side * dx) / 2,
  }));
  pen.path(polygon([to, ...barbs]), { fill: style.stroke, alpha: style.alpha });
}

let scratch: HTMLCanvasElement | undefined;

/** The canvas is reused, so it holds the image only until the next call. */
export function canvasOf(image: ImageData) {
  scratch ??= document.createElement("canvas");
  if (scratch.width !== image.width || scratch.height !== image.height) {
    [scratch.width, scratch.height] = [image.width, image.height];
  }
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return scratch;
}
