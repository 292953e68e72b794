import { drawTokens } from "../../board/layers/tokens";
import { palette } from "../../board/palette";
import type { Painter } from "../../board/surface";
import { viewAround } from "../../board/view";
import type { Token } from "../../model/doc";
import { clamp } from "../../model/geometry";
import { Canvas } from "../../ui/canvas";
import { DrawnLater } from "../../ui/drawn-later";
import { drawOverview } from "./overview";

/** A small picture of some tokens. `fitted` gives each axis its own range. */
export function Thumbnail({ tokens, fitted }: { tokens: Token[]; fitted: boolean }) {
  const painter: Painter = (box) => {
    const colours = palette.value;
    if (tokens[0]?.inputs)
      return (pen) => drawOverview(pen, { ...box, zoom: 1 }, colours, { tokens });
    const radius = clamp(16 / Math.sqrt(tokens.length), 1.5, 6);
    const view = viewAround({ ...box, zoom: 1 }, tokens, fitted, 6 + 2.5 * radius);
    return (pen) => drawTokens({ pen, view, colours }, { tokens }, radius);
  };
  return (
    <DrawnLater>
      <Canvas aria-hidden="true" painter={painter} />
    </DrawnLater>
  );
}
