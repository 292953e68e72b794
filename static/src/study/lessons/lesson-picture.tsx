// A picture of a lesson: one of its boards, with no run on it to give an answer away.

import { drawGrid } from "../../board/layers/grid";
import { drawLine } from "../../board/layers/lines";
import { drawSides } from "../../board/layers/sides";
import { drawTokens } from "../../board/layers/tokens";
import { palette } from "../../board/palette";
import type { Painter } from "../../board/surface";
import { viewAround } from "../../board/view";
import { clamp, extent } from "../../model/geometry";
import { boardOf, kindOf } from "../../model/lesson/lesson";
import { BLANK_STEP, type LessonStep } from "../../model/lesson/lesson.gen";
import { createModel } from "../../model/model";
import { isPlain } from "../../model/plain";
import { isDual } from "../../model/settings";
import { SampleDigits } from "../../pictures";
import { Canvas } from "../../ui/canvas";
import { DrawnLater } from "../../ui/drawn-later";
import { docFor, subjectKind } from "./step-doc";
import { StepCanvas } from "./step-picture";

/** Tokens that spread this many times further one way than the other get a scale for each axis. */
const LOPSIDED = 8;

/** A task's starting line is safe to show, because the student has to improve on that line. */
function startingModel(step: LessonStep) {
  const { settings } = docFor(step);
  // A standardised start is in other units, and a curve would need sampling.
  if (kindOf(step) !== "task" || !Array.isArray(settings.start) || settings.standardize)
    return null;
  if (isDual(settings)) return null;
  const model = createModel({ settings }, settings.start);
  return model.line && model;
}

const interest = (step: LessonStep) =>
  docFor(step).tokens.length +
  Number(boardOf(step).target !== null || startingModel(step) !== null) / 2;

const hasTokens = (step: LessonStep) =>
  subjectKind(step) === "board" && docFor(step).tokens.length > 0;

export const LessonPicture = ({ steps }: { steps: LessonStep[] }) => (
  <DrawnLater>
    <ChosenPicture steps={steps} />
  </DrawnLater>
);

function ChosenPicture({ steps }: { steps: LessonStep[] }) {
  const first = steps.find((step) => subjectKind(step) === "pictures" || hasTokens(step));
  const pictures = first?.subject.kind === "pictures" && first.subject.pictures;
  if (pictures) return <SampleDigits digits={pictures === "all" ? [0, 1, 2] : pictures} />;
  const flat = steps.filter((step) => hasTokens(step) && isPlain(docFor(step)));
  if (first && flat.includes(first)) return <BoardPicture steps={flat} />;
  const step = first ?? steps.find((each) => subjectKind(each) === "board");
  const controls = step?.controls.filter((control) => control !== "learn") ?? [];
  return <StepCanvas step={step ? { ...step, controls, unlocks: ["learn"] } : BLANK_STEP} />;
}

function BoardPicture({ steps }: { steps: LessonStep[] }) {
  const step = steps.reduce((best, each) => (interest(each) >= interest(best) ? each : best));
  const [{ tokens }, model] = [docFor(step), startingModel(step)];
  const scene = { tokens, snapshot: model && { model } };
  const [narrow, wide] = extent(
    (["x", "y"] as const).map((axis) => {
      const [least, greatest] = extent(tokens.map((token) => token[axis]));
      return greatest - least;
    }),
  );
  const painter: Painter = (box) => {
    const colours = palette.value;
    const radius = box.height * clamp(0.2 / Math.sqrt(tokens.length), 0.012, 0.048);
    const padding = 0.04 * box.height + 3 * radius;
    const view = viewAround({ ...box, zoom: 1 }, tokens, wide > LOPSIDED * narrow, padding);
    return (pen) => {
      const drawContext = { pen, view, colours };
      // A fitted view, as for imported data, keeps the grid's spacing at any scale.
      drawGrid({ ...drawContext, view: { ...view, fitted: true, zoom: 0.3 } });
      drawSides(drawContext, scene);
      if (model?.line) drawLine(drawContext, model.line, { stroke: colours.ink, width: 2.5 });
      const { target } = boardOf(step);
      if (target)
        drawLine(drawContext, target, { stroke: colours.muted, width: 2.5, dash: [0.1, 6] });
      drawTokens(drawContext, scene, radius);
    };
  };
  return <Canvas aria-hidden="true" painter={painter} />;
}
