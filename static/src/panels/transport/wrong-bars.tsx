// The bars behind the slider, which count the wrong tokens after each iteration.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import { palette } from "../../board/palette";
import { createSurface, type Painter } from "../../board/surface";
import { extent } from "../../model/geometry";
import type { Lab } from "../../run/lab";
import { Canvas } from "../../ui/canvas";
import { useOnce } from "../../ui/hooks";

const NARROWEST_BAR = 3;

/** Each bar is the worst of the snapshots that fall within it. */
export function barsFor(wrong: number[], marks: number[], width: number) {
  const [max, [, worst]] = [marks[marks.length - 1] || 1, extent(wrong)];
  const byPlace = new Map<number, { value: number; share: number }>();
  wrong.forEach((count, k) => {
    const x = Math.round((width * marks[k]) / max / NARROWEST_BAR) * NARROWEST_BAR;
    const share = Math.max(count / (worst || 1), byPlace.get(x)?.share ?? 0);
    byPlace.set(x, { value: byPlace.get(x)?.value ?? marks[k], share });
  });
  const places = [...byPlace.keys()];
  const [closest] = extent(places.slice(1).map((x, i) => x - places[i]));
  return { byPlace, thickness: Math.min(closest > 5 ? closest - 2 : closest, 22) };
}

type Bars = ReadonlySignal<ReturnType<typeof barsFor>>;

/** Fades the bars beyond the slider, so that a scrub need not paint them again. */
function NotReached({ bars, reached }: { bars: Bars; reached: ReadonlySignal<number> }) {
  const left = useComputed(() => {
    const { byPlace, thickness } = bars.value;
    for (const [x, { value }] of byPlace) if (value > reached.value) return x - thickness / 2;
    return null;
  }).value;
  return left === null ? null : (
    <div class="not-reached" style={{ transform: `translateX(${left}px)` }} />
  );
}

export function WrongBars({ lab: { result, timeline } }: { lab: Lab }) {
  const surface = useOnce(createSurface);
  const bars = useComputed(() =>
    barsFor(result.value?.run.wrong ?? [], timeline.marks.value, surface.box.value.width),
  );
  const painter: Painter = ({ height }) => {
    const [{ byPlace, thickness }, { orange }] = [bars.value, palette.value];
    return (pen) => {
      const outlines = [...byPlace].map(([x, { share }]) => {
        const tall = share && Math.max(2, share * height);
        return `M${x - thickness / 2} ${height}v${-tall}h${thickness}v${tall}Z`;
      });
      pen.path(outlines.join(""), { fill: orange });
    };
  };
  return (
    <div id="wrong-bars" aria-hidden="true">
      <Canvas surface={surface} painter={painter} />
      <NotReached bars={bars} reached={timeline.value} />
    </div>
  );
}
