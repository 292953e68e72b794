import { computed, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { LiveBoard } from "../board/board";
import type { Painter, Surface } from "../board/surface";
import { isSmallBoard } from "../board/view";
import type { Lab } from "../run/lab";
import { tr } from "../words/translate";
import { Button } from "./button";
import { Canvas } from "./canvas";
import { createLagging } from "./lagging";

const KEYS = tr(
  "Arrows move, in small steps with Shift. Enter uses the tool. M picks up and puts down. Delete erases. N and P visit tokens.",
);

interface FrameProps {
  drawing: { surface: Surface; painter: Painter; handlers: object; busy?: ReadonlySignal<boolean> };
  keys?: string;
  /** A class for the pointer's shape. */
  pointing?: string;
  children?: ComponentChildren;
}

/** The canvas, and the note on its keys that shows while it has the focus. */
export function BoardFrame({ drawing, keys = KEYS, pointing, children }: FrameProps) {
  const { surface, handlers } = drawing;
  const { painter, busy, watch } = useMemo(() => {
    const { shown, behind, watch } = createLagging(
      computed(() => drawing.painter(surface.box.value)),
    );
    const busy = computed(
      () => behind.value || surface.rough.value || (drawing.busy?.value ?? false),
    );
    return { painter: () => shown.value, busy, watch };
  }, [surface, drawing.painter, drawing.busy]);
  return (
    <div ref={watch} class="board">
      <Canvas
        id="board"
        class={pointing}
        tabIndex={0}
        role="application"
        aria-label={tr("Board")}
        aria-describedby="board-keys"
        aria-busy={busy}
        surface={surface}
        painter={painter}
        {...handlers}
      />
      {children}
      <p id="board-keys" class="keys">
        {keys}
      </p>
    </div>
  );
}

interface Invitation {
  /** What an empty board says. */
  invitation?: string;
  /** A button to go with it. */
  offer?: ComponentChildren;
}

function Overlays({
  lab: { doc, undoStack, learning },
  invitation,
  offer,
}: Invitation & { lab: Lab }) {
  const { zoomed, names, tokens, width } = doc.value;
  if (width > 2) return null;
  const zooms = zoomed || (learning.value && !names && isSmallBoard(tokens));
  return (
    <>
      {zooms && (
        <Button
          class="outlined zoom"
          onClick={() => undoStack.edit((now) => ({ ...now, zoomed: !zoomed }))}
        >
          {zoomed ? tr("Whole field") : tr("Zoom in")}
        </Button>
      )}
      {invitation && !tokens.length && (
        <p class={offer ? "invitation with-offer" : "invitation"}>
          {invitation}
          {offer}
        </p>
      )}
    </>
  );
}

interface Props extends Invitation {
  board: LiveBoard;
  keys?: string;
  children?: ComponentChildren;
}

export const BoardView = ({ board, keys, children, ...invitation }: Props) => (
  <BoardFrame drawing={board} keys={keys ?? board.kind.value?.keys} pointing={board.pointing.value}>
    <Overlays lab={board.lab} {...invitation} />
    {children}
  </BoardFrame>
);
