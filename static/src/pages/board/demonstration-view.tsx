import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { LiveBoard } from "../../board/board";
import { drawLine } from "../../board/layers/lines";
import { tintSides } from "../../board/layers/sides";
import { drawTokens } from "../../board/layers/tokens";
import { palette } from "../../board/palette";
import type { DrawContext } from "../../board/scene";
import type { Painter } from "../../board/surface";
import { prefersReducedMotion } from "../../browser/motion";
import { DEFAULTS } from "../../model/declared.gen";
import { same } from "../../model/doc";
import { createModel } from "../../model/model";
import { Canvas } from "../../ui/canvas";
import { DEMONSTRATION_TOKENS, type Demonstration, type Picture, pictureAt } from "./demonstration";

/** A longer gap between frames means that the tab was hidden, and that time is not counted. */
const LONGEST_FRAME_MS = 250;

function draw(context: DrawContext, { fallen, line, previous }: Picture) {
  const stroke = context.colours.ink;
  if (line) tintSides(context, line);
  if (previous) drawLine(context, previous, { stroke, width: 1.5, dash: [6, 6], alpha: 0.3 });
  if (line) drawLine(context, line, { stroke, width: 3, alpha: 0.75 });
  drawTokens(context, {
    tokens: DEMONSTRATION_TOKENS,
    falling: { from: 0, progress: fallen },
    snapshot: line && { model: createModel({ settings: DEFAULTS }, line) },
  });
}

/** Only animation frames drive it, and a hidden tab gets none. */
function Playback({ board, lines }: { board: LiveBoard; lines: number[][] }) {
  const at = (time: number) => pictureAt(prefersReducedMotion() ? Infinity : time, lines);
  const picture = useSignal(at(0));
  useLayoutEffect(() => {
    let [time, last] = [0, performance.now()];
    let frame = requestAnimationFrame(function tick(now) {
      time += Math.max(0, Math.min(now - last, LONGEST_FRAME_MS));
      last = now;
      const next = at(time);
      if (!same(next, picture.peek())) picture.value = next;
      if (!next.final) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [lines]);
  const shown = picture.value;
  const painter: Painter = () => {
    const [view, colours] = [board.view.value, palette.value];
    return (pen) => draw({ pen, view, colours }, shown);
  };
  return (
    <Canvas
      id="demonstration"
      aria-hidden="true"
      style={{ "--shown": shown.opacity }}
      painter={painter}
    />
  );
}

/** A canvas of its own, laid over the board. The pointer passes through it. */
export function DemonstrationView({
  board,
  demonstration,
}: {
  board: LiveBoard;
  demonstration: Demonstration;
}) {
  useEffect(() => void demonstration.load(), [demonstration]);
  const lines = demonstration.lines.value;
  return lines && <Playback board={board} lines={lines} />;
}
