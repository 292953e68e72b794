import type { Point } from "../../model/doc";
import { clamp } from "../../model/geometry";
import { colourOf, shapeOf } from "../class-style";
import { drawKept } from "../pen";
import type { DrawContext, Scene } from "../scene";
import type { View } from "../view";

/** Tokens are smaller on a small or a crowded board. */
export function tokenRadius({ width, height, zoom, largestToken = Infinity }: View, count: number) {
  const roomy = clamp(Math.min(width, height) / 52, 7, 9 * zoom);
  const share = 0.13 * Math.sqrt((width * height) / (count || 1));
  return Math.round(2 * clamp(share, 1.5, Math.min(roomy, largestToken))) / 2;
}

/**
 * Each token falls in its turn, gathering speed.
 * @param turn from 0 to 1
 */
const heightLeft = (progress: number, turn: number) =>
  1 - clamp((progress - 0.45 * turn) / 0.55, 0, 1) ** 2;

/** @param overDiscs draws between the orange discs and the tokens */
export function drawTokens(
  { pen, view, colours, shows }: DrawContext,
  scene: Scene,
  radius = tokenRadius(view, scene.tokens.length),
  overDiscs?: () => void,
) {
  const { tokens, testTokens, snapshot, falling } = scene;
  /** Indexed by label, or by the model's guess for a grey token. */
  const classes: Record<"solid" | "outlined" | "painted", Point[]>[] = [];
  const marksOf = (label: number) => (classes[label] ??= { solid: [], outlined: [], painted: [] });
  const [grey, wrong, wrongHeldBack] = [[], [], []] as Point[][];

  tokens.forEach((token, place) => {
    const at = view.toPixel(token);
    let left = 0;
    if (falling && place >= falling.from) {
      left = heightLeft(falling.progress, (place - falling.from) / (tokens.length - falling.from));
      at.y -= left * (at.y + 3 * radius);
    }
    const said = left ? undefined : snapshot?.model.says(token);
    if (token.label === null) {
      grey.push(at);
      if (typeof said === "number") marksOf(said).painted.push(at);
      return;
    }
    const heldBack = testTokens?.has(token);
    marksOf(token.label)[heldBack ? "outlined" : "solid"].push(at);
    if (said !== undefined && said !== token.label) (heldBack ? wrongHeldBack : wrong).push(at);
  });

  if (wrong.length + wrongHeldBack.length && shows?.("wrong") === false)
    wrong.length = wrongHeldBack.length = 0;
  const small = radius < 4;
  const rim = small ? {} : { stroke: colours.card, width: radius / 6 };
  const discRim = small ? {} : { stroke: colours["orange-ink"], width: 1 };
  pen.marks("circle", wrong, 1.9 * radius, { fill: colours.orange, ...discRim });
  pen.marks("circle", wrongHeldBack, 1.75 * radius, { stroke: colours.orange, width: radius / 3 });
  overDiscs?.();
  // A few grey tokens keep their size in a crowd, and a dark edge, as they are there to be found.
  const greyRadius = clamp(tokenRadius(view, 20 * grey.length), radius, 2.5 * radius);
  const edge = greyRadius < 4 ? {} : { stroke: colours.ink, width: greyRadius / 6 };
  pen.marks("square", grey, (snapshot ? 1.35 : 1) * greyRadius, { fill: colours.grey, ...edge });
  // Only a fall or a grey token makes the marks depend on more than the tokens themselves.
  const changing = falling || grey.length ? {} : null;
  drawKept(pen, "tokens", [view, colours, tokens, testTokens, radius, changing], (own) => {
    classes.forEach(({ solid, outlined, painted }, label) => {
      const [shape, fill] = [shapeOf(label), colourOf(colours, label)];
      own.marks(shape, solid, radius, { fill, ...rim });
      const outline = { fill: colours.card, stroke: fill, width: radius / 3.5 };
      own.marks(shape, outlined, 0.85 * radius, outline);
      own.marks(shape, painted, 0.7 * greyRadius, { fill, ...rim });
    });
  });
}
