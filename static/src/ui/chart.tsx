// A small line chart, with a cursor that can move without redrawing it.

import { palette } from "../board/palette";
import { createSurface, type Painter, pixelOf } from "../board/surface";
import type { Point } from "../model/doc";
import { Canvas } from "./canvas";
import { useOnce } from "./hooks";
import { drawPlot, type Plot, type Series, scalesFor } from "./plot";

export interface Cursor {
  at(): number | null;
  reading(): string;
  seek(x: number): void;
}

const Key = ({ series: { name, colour, dash = [] } }: { series: Series }) => (
  <span>
    <svg class="key" viewBox="0 0 18 6" aria-hidden="true">
      <path
        d="M0 3h18"
        stroke={`var(--${colour})`}
        stroke-width={2.5}
        stroke-dasharray={dash.join(" ") || "none"}
      />
    </svg>
    {name}
  </span>
);

const CursorReading = ({ cursor }: { cursor: Cursor }) => (
  <>{cursor.at() === null ? "" : cursor.reading()}</>
);

function CursorLine({ cursor, toPixel }: { cursor: Cursor; toPixel: (point: Point) => Point }) {
  const x = cursor.at();
  return x === null ? null : (
    <div class="cursor" style={{ transform: `translateX(${toPixel({ x, y: 0 }).x}px)` }} />
  );
}

export function Chart({ id, plot, cursor }: { id?: string; plot: Plot; cursor?: Cursor }) {
  const surface = useOnce(createSurface);
  const { toPixel, valueAt } = scalesFor(plot, surface.box.value);
  const painter: Painter = (box) => {
    const colours = palette.value;
    return (pen) => drawPlot(pen, colours, box, plot);
  };
  function seek(event: PointerEvent) {
    // A finger that comes down may be about to scroll.
    const scrolling = event.type === "pointerdown" && event.pointerType === "touch";
    if (event.buttons === 1 && !scrolling) cursor?.seek(valueAt(pixelOf(event)));
  }
  return (
    <figure id={id} class={cursor ? "chart seekable" : "chart"}>
      <figcaption>
        <b>
          {plot.title} {cursor && <CursorReading cursor={cursor} />}
        </b>
        {plot.series.map((series) => series.name && <Key series={series} />)}
      </figcaption>
      <Canvas
        surface={surface}
        painter={painter}
        role="img"
        aria-label={`Chart: ${plot.title}`}
        onPointerDown={seek}
        onPointerMove={seek}
      />
      {cursor && <CursorLine cursor={cursor} toPixel={toPixel} />}
    </figure>
  );
}
