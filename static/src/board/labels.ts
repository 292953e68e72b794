// Placing labels on the board. Each label takes its first spot that is clear of tokens and labels.

import type { Point } from "../model/doc";
import { between, clamp } from "../model/geometry";
import { cornersOf, type Pen, polyline, type TextStyle } from "./pen";
import type { View } from "./view";

export interface Label {
  text: string;
  style: TextStyle;
  /** Where the label's middle could go, best first, given half its width and height. In pixels. */
  spots: (half: Point) => Point[];
  /**
   * The point that the label names. In a crowd the label moves off, on a line that ends `gap`
   * short.
   */
  anchor?: { at: Point; gap: number };
}

const CELL = 6;
/** The penalty for covering each kind of thing. Words over words are both lost. */
const PENALTY = { line: 3, arrow: 5, token: 60, label: 120, legend: 1e6 };

export const halfSizeOf = (text: string, size: number): Point => ({
  x: size * (0.29 * text.length + 0.2),
  y: 0.6 * size,
});

/** Breaks a text between its words, into lines that are no wider than this if the words allow. */
export function wrapped(text: string, size: number, width: number) {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && 2 * halfSizeOf(longer, size).x <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A label's middle, when its edge is `gap` from a point in this direction. */
export function off(at: Point, angle: number, gap: number, half: Point): Point {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const reach = gap + Math.abs(x) * half.x + Math.abs(y) * half.y;
  return { x: at.x + x * reach, y: at.y + y * reach };
}

export const keptInView = ({ width, height }: View, { x, y }: Point, half: Point): Point => ({
  x: clamp(x, half.x, width - half.x),
  y: clamp(y, half.y, height - half.y),
});

/** @param angle the direction to try first */
export const around =
  (at: Point, gap: number, angle = -Math.PI / 2): Label["spots"] =>
  (half) =>
    [gap, gap + 2 * half.y].flatMap((distance) =>
      [0, 4, 1, -1, 2, -2, 3, -3].map((i) => off(at, angle + (i * Math.PI) / 4, distance, half)),
    );

/** @param side 1 for the right, walking from `from` to `to`; −1 for the left */
export const beside =
  (from: Point, to: Point, gap: number, side = 1): Label["spots"] =>
  (half) => {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const alongside = [gap, gap + half.y].flatMap((distance) =>
      [0.55, 0.7, 0.4, 0.85, 0.25].map((share) =>
        off(between(from, to, share), angle + (side * Math.PI) / 2, distance, half),
      ),
    );
    return [...alongside, ...[to, from].flatMap((end) => around(end, gap, angle)(half))];
  };

/** Spots along the top and the bottom of the board, inside the axes' numbers. */
export const inCorners =
  ({ width, height, zoom }: View): Label["spots"] =>
  (half) =>
    [0, 1, 2].flatMap((row) =>
      [(16 + 20 * row) * zoom, height - (34 + 20 * row) * zoom].flatMap((y) =>
        [30 * zoom + half.x, width - 10 * zoom - half.x].map((x) => ({ x, y })),
      ),
    );

/** @param radius a token's radius, including its orange disc */
export function createLabels(view: View, tokens: Point[], radius: number) {
  const [columns, rows] = [view.width, view.height].map((length) => Math.ceil(length / CELL));
  const penalties = new Uint8Array(columns * rows);
  const [waiting, steady]: Label[][] = [[], []];
  let knowsTokens = false;
  let legend: { at: Point; half: Point } | undefined;

  function eachCell({ x, y }: Point, half: Point, visit: (cell: number) => void) {
    const left = Math.max(Math.floor((x - half.x) / CELL), 0);
    const right = Math.min((x + half.x) / CELL, columns - 1);
    const bottom = Math.min((y + half.y) / CELL, rows - 1);
    for (let row = Math.max(Math.floor((y - half.y) / CELL), 0); row <= bottom; row++) {
      for (let column = left; column <= right; column++) visit(row * columns + column);
    }
  }

  const occupy = (at: Point, half: Point, amount: number) =>
    eachCell(at, half, (cell) => {
      penalties[cell] = Math.max(penalties[cell], amount);
    });

  /**
   * The penalty for what a box here would cover.
   * @param overLines whether lines, which swing during an update, count for nothing
   */
  function penaltyAt(at: Point, half: Point, overLines = false) {
    if (!knowsTokens) {
      const disc = { x: radius, y: radius };
      for (const token of tokens) occupy(view.toPixel(token), disc, PENALTY.token);
      knowsTokens = true;
    }
    let total = 0;
    eachCell(at, half, (cell) => {
      if (!overLines || penalties[cell] > PENALTY.line) total += penalties[cell];
    });
    return total;
  }

  const coversLegend = (at: Point, half: Point) =>
    legend &&
    Math.abs(at.x - legend.at.x) < half.x + legend.half.x &&
    Math.abs(at.y - legend.at.y) < half.y + legend.half.y;

  function clearest(spots: Point[], half: Point) {
    let [best, least] = [spots[0], Infinity];
    for (const spot of spots) {
      const at = keptInView(view, spot, half);
      const covered = penaltyAt(at, half) + (coversLegend(at, half) ? PENALTY.legend : 0);
      const total = Math.hypot(at.x - spot.x, at.y - spot.y) + covered;
      if (total < least) [best, least] = [at, total];
      if (!least) break;
    }
    return { at: best, crowded: least > 4 * PENALTY.token };
  }

  /** Take the clearest of these spots for a box. */
  function place(spots: Point[], half: Point) {
    const { at } = clearest(spots, half);
    occupy(at, half, PENALTY.label);
    return at;
  }

  function writeOne(pen: Pen, { text, style, spots, anchor }: Label) {
    const half = halfSizeOf(text, style.size);
    let { at, crowded } = clearest(spots(half), half);
    if (anchor) {
      const from = anchor.at;
      const further = (i: number) => around(from, 2 * i * half.y)(half);
      if (crowded) at = clearest([2, 4, 6, 8].flatMap(further), half).at;
      const [across, down] = [Math.abs(at.x - from.x), Math.abs(at.y - from.y)];
      const apart = Math.hypot(Math.max(across - half.x, 0), Math.max(down - half.y, 0));
      if (crowded || (anchor.gap && apart > anchor.gap + half.y)) {
        const edge = 1 - Math.min(half.x / across, half.y / down);
        const thread = [anchor.gap / Math.hypot(across, down), edge].map((share) =>
          between(from, at, share),
        );
        pen.path(polyline(thread), { stroke: style.fill, width: 1.3 * view.zoom });
      }
    }
    // The size is an estimate, which a wide bold font exceeds.
    const reach = Math.min((style.bold ? 1.15 : 1) * half.x, view.width / 2);
    at = { ...at, x: clamp(at.x, reach, view.width - reach) };
    occupy(at, half, PENALTY.label);
    pen.text(text, at, { ...style, align: "middle" });
  }

  return {
    penaltyAt,
    clearest,
    place,
    /** As `place`. Words are drawn under tokens but over the legend, so they avoid it first. */
    placeLegend(spots: Point[], half: Point) {
      legend = { at: place(spots, half), half };
      return legend.at;
    },
    add: (label: Label) => waiting.push(label),
    /** Wraps a pen so that labels keep off any text that the pen writes. */
    watching: (pen: Pen): Pen => ({
      ...pen,
      text(text, at, style) {
        const half = halfSizeOf(text, style.size);
        const ahead = { start: 1, middle: 0, end: -1 }[style.align ?? "start"];
        occupy({ x: at.x + ahead * half.x, y: at.y }, half, PENALTY.label);
        pen.text(text, at, style);
      },
    }),
    /** Adds a label that holds still while arrows come and go. `settle` chooses its place. */
    fix: (label: Label) => steady.push(label),
    settle() {
      for (const label of steady.splice(0)) {
        const half = halfSizeOf(label.text, label.style.size);
        const at = place(label.spots(half), half);
        waiting.push({ ...label, spots: () => [at] });
      }
    },
    /** Keep labels off a stroke, where there is room to. */
    avoid(from: Point, to: Point, kind: "line" | "arrow") {
      const count = Math.min(Math.hypot(to.x - from.x, to.y - from.y) / CELL, 500);
      for (let i = 0; i < count; i++) {
        occupy(between(from, to, i / count), { x: 1, y: 1 }, PENALTY[kind]);
      }
    },
    /** Keep labels off a curve, whose corners lie close together. */
    avoidCurve(data: string) {
      for (const corner of cornersOf(data)) occupy(corner, { x: 3, y: 3 }, PENALTY.line);
    },
    /** Labels added last are placed first, as the upper layers matter most. */
    write(pen: Pen) {
      for (const label of waiting.splice(0).reverse()) writeOne(pen, label);
    },
  };
}

export type Labels = ReturnType<typeof createLabels>;
