// What the layers draw with. One pen draws on a canvas and one writes SVG, both from path data.

/** @import { Point } from "../state/doc.js" */

/** @typedef {{stroke?: string, fill?: string, width?: number, dash?: number[], alpha?: number}} Style */
/** @typedef {"circle" | "diamond" | "square"} Shape */

/**
 * @typedef {object} TextStyle
 * @property {string} fill
 * @property {number} size
 * @property {"start" | "middle" | "end"} [align]
 * @property {boolean} [bold]
 * @property {boolean} [italic]
 * @property {string} [halo]
 */

/**
 * @typedef {object} Pen all in pixels
 * @property {(data: string, style: Style) => void} path
 * @property {(shape: Shape, centres: Point[], radius: number, style: Style) => void} marks
 * @property {(text: string, at: Point, style: TextStyle) => void} text centred vertically
 * @property {(image: ImageData, at: Point, width: number, height: number) => void} image
 */

export const FONT = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

/** @param {number} value */
const short = (value) => Math.round(value * 100) / 100;

/** @param {Point[]} points */
export const polyline = (points) =>
  points.map(({ x, y }, i) => `${i ? "L" : "M"}${short(x)} ${short(y)}`).join("");

/** @param {Point[]} points */
export const polygon = (points) => (points.length ? `${polyline(points)}Z` : "");

/** The three shapes look about equally large. @param {Shape} shape @param {Point} centre @param {number} radius */
export function markPath(shape, { x, y }, radius) {
  const r = short(radius * { circle: 1, diamond: 1.25, square: 0.88 }[shape]);
  const start = `M${short(x - r)} ${short(y)}`;
  if (shape === "circle") return `${start}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;
  if (shape === "diamond") return `${start}l${r} ${-r}l${r} ${r}l${-r} ${r}Z`;
  return `${start}v${-r}h${2 * r}v${2 * r}h${-2 * r}Z`;
}

/** @param {Pen} pen @param {Point} from @param {Point} to @param {Style & {stroke: string, width: number}} style */
export function drawArrow(pen, from, to, style) {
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

const scratch = document.createElement("canvas");

/** Good until the next call. @param {ImageData} image */
export function canvasOf(image) {
  if (scratch.width !== image.width || scratch.height !== image.height) {
    [scratch.width, scratch.height] = [image.width, image.height];
  }
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return scratch;
}
