// A small line chart, with a cursor that can move without redrawing it.

import { computed, effect } from "../../vendor/signals.js";
import { palette } from "../board/palette.js";
import { polygon, polyline } from "../board/pen.js";
import { createSurface } from "../board/surface.js";
import { byId, html, setText, svg } from "../dom.js";
import { extent } from "../state/geometry.js";
import { shown, ticks, whole } from "../state/numbers.js";

/** @import { Palette } from "../board/palette.js" */
/** @import { Point } from "../state/doc.js" */

/**
 * @typedef {object} Series
 * @property {string} [name] for the key
 * @property {keyof Palette} colour
 * @property {number[]} [dash]
 * @property {Point[]} points
 * @property {Point[]} [spread] an outline to fill behind it
 */

/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {Series[]} series
 * @property {string} across what the x axis counts
 * @property {(y: number) => string} [label]
 * @property {[number, string][]} [xTicks]
 */

const MARGIN = { left: 46, right: 14, top: 6, bottom: 18 };
const MOST_POINTS = 500;

/** A long run's values, thinned so that each stretch keeps its lowest and highest.
 * @param {number} length @param {(k: number) => number} valueAt @returns {Point[]} */
export function thinned(length, valueAt, most = MOST_POINTS) {
  const stretch = Math.ceil((2 * length) / most);
  const kept = new Set([0]);
  for (let first = 0; first < length; first += stretch) {
    let [low, high] = [first, first];
    for (let k = first; k < Math.min(first + stretch, length); k++) {
      if (valueAt(k) < valueAt(low)) low = k;
      if (valueAt(k) >= valueAt(high)) high = k;
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high));
  }
  return [...kept.add(length - 1)].map((k) => ({ x: k, y: valueAt(k) }));
}

/** @param {Series} series */
function keyFor({ name = "", colour, dash = [] }) {
  const style = {
    stroke: `var(--${colour})`,
    "stroke-width": 2.5,
    "stroke-dasharray": dash.join(" ") || "none",
  };
  const sample = svg(
    "svg",
    { class: "key", viewBox: "0 0 18 6", "aria-hidden": "true" },
    svg("path", { d: "M0 3h18", ...style }),
  );
  return html("span", {}, sample, name);
}

/**
 * @param {string} id of an empty figure
 * @param {() => Plot | null} describe
 * @param {{at: () => number | null, reading: () => string, seek: (x: number) => void}} [cursor]
 */
export function mountChart(id, describe, cursor) {
  const [caption, reading] = [html("figcaption"), html("span")];
  const canvas = html("canvas", { role: "img" });
  const marker = html("div", { class: "cursor" });
  byId(id).append(caption, canvas, ...(cursor ? [marker] : []));
  const surface = createSurface(canvas);
  const plot = computed(() => (surface.box.value.width ? describe() : null));

  const scales = computed(() => {
    const points =
      plot.value?.series.flatMap((each) => [...each.points, ...(each.spread ?? [])]) ?? [];
    const [left, right] = extent(points.map(({ x }) => x));
    const [low, high] = extent([0, ...points.map(({ y }) => y)]);
    const { width, height } = surface.box.value;
    const across = (width - MARGIN.left - MARGIN.right) / (right - left || 1);
    const up = (height - MARGIN.top - MARGIN.bottom) / (high - low || 1);
    return {
      left,
      right,
      across,
      yTicks: ticks(low, high > low ? high : 1, 4),
      /** @param {Point} point */
      toPixel: ({ x, y }) => ({
        x: MARGIN.left + (x - left) * across,
        y: height - MARGIN.bottom - (y - low) * up,
      }),
    };
  });

  const heading = computed(() => {
    const { title = "", series = [] } = plot.value ?? {};
    return JSON.stringify([
      title,
      series.filter(({ name }) => name).map(({ name, colour, dash }) => ({ name, colour, dash })),
    ]);
  });
  effect(() => {
    const [title, keys] = JSON.parse(heading.value);
    caption.replaceChildren(html("b", {}, `${title} `, reading), ...keys.map(keyFor));
    canvas.ariaLabel = `Chart: ${title}`;
  });

  surface.paint(() => {
    const [now, colours, { width, height }] = [plot.value, palette.value, surface.box.value];
    const { left, right, yTicks, toPixel } = scales.value;
    return (pen) => {
      if (!now) return;
      const style = { fill: colours.muted, size: 11 };
      for (const value of yTicks) {
        const { y } = toPixel({ x: left, y: value });
        pen.path(`M${MARGIN.left} ${y}H${width - MARGIN.right}`, { stroke: colours.rule });
        pen.text(
          now.label?.(value) ?? shown(value, 3),
          { x: MARGIN.left - 5, y },
          { ...style, align: "end" },
        );
      }
      const counts = ticks(left, right, 5).filter((x) => Number.isInteger(x) && x > 0);
      for (const [x, text] of now.xTicks ??
        counts.map((x) => /** @type {const} */ ([x, whole(x)]))) {
        const at = {
          x: Math.min(toPixel({ x, y: 0 }).x, width - 3.3 * text.length),
          y: height - 7,
        };
        pen.text(text, at, { ...style, align: "middle" });
      }
      pen.text(now.across, { x: 0, y: height - 7 }, { ...style, size: 10 });
      const thin = now.series.length > 9;
      for (const { colour, dash, points, spread = [] } of now.series) {
        pen.path(polygon(spread.map(toPixel)), { fill: colours[colour], alpha: 0.2 });
        const line = {
          stroke: colours[colour],
          width: thin ? 1 : 1.8,
          dash,
          alpha: thin ? 0.5 : 1,
        };
        pen.path(polyline(points.map(toPixel)), line);
      }
    };
  });

  if (!cursor) return;
  effect(() => {
    const x = plot.value && cursor.at();
    marker.hidden = x === null;
    setText(reading, x === null ? "" : cursor.reading());
    if (x !== null) marker.style.transform = `translateX(${scales.value.toPixel({ x, y: 0 }).x}px)`;
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    canvas.addEventListener(type, (event) => {
      if (event.buttons !== 1 || (type === "pointerdown" && event.pointerType === "touch")) return;
      cursor.seek((surface.pixelOf(event).x - MARGIN.left) / scales.value.across);
    });
  }
}
