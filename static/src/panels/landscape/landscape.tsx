// The landscape's section: its picture, its choice of axes, and starting a run from a spot on it.

import { signal, useSignal } from "@preact/signals";
import { palette } from "../../board/palette";
import { createSurface, type Painter, pixelOf } from "../../board/surface";
import { announce } from "../../browser/announce";
import { ARROWS } from "../../browser/keys";
import type { Settings } from "../../model/declared.gen";
import type { Point } from "../../model/doc";
import { reversed, withAt } from "../../model/lists";
import { isPlain } from "../../model/plain";
import { toOwnUnits } from "../../model/scaling";
import {
  followsGradient,
  isNetwork,
  isOneNeuron,
  learnsBias,
  weightCount,
} from "../../model/settings";
import type { Lab } from "../../run/lab";
import { isOfShape } from "../../run/shape";
import type { Result } from "../../run/trainer";
import { Canvas } from "../../ui/canvas";
import { changeCharts, chartOptions } from "../../ui/chart-options";
import { Menu } from "../../ui/fields";
import { Fold } from "../../ui/fold";
import { useOnce } from "../../ui/hooks";
import { useLaggingLab } from "../../ui/lagging";
import { LONGEST_SUM } from "../../words/equations";
import { formatNumber, numberList, weightName } from "../../words/numbers";
import { asWritten } from "../../words/symbols";
import { paragraph } from "../../words/text";
import { tr, trIn, trPlural } from "../../words/translate";
import { LANDSCAPE_TOKENS } from "./cost-grid";
import { drawLandscape, layOutRun, weightsAt } from "./drawing";

const AIM_STRIDE = 12;

const open = signal(true);

/** The indices of the weights that can be axes, and of the two that are. */
export function axesFor(settings: Settings) {
  const offered = [...Array(weightCount(settings)).keys()].slice(learnsBias(settings) ? 0 : 1);
  const wanted = chartOptions.value.landscape;
  return { offered, axes: wanted.every((j) => offered.includes(j)) ? wanted : offered.slice(-2) };
}

export const titleFor = (settings: Settings) =>
  followsGradient(settings) ? tr("Cost landscape") : tr("Landscape of wrong tokens");

function Note({ lab, axes }: { lab: Lab; axes: number[] }) {
  const model = lab.snapshot.value?.model;
  if (!model) return null;
  const held = asWritten(model.trained).flatMap((weight, j) =>
    axes.includes(j) ? [] : `${weightName(j)} = ${formatNumber(weight, 3)}`,
  );
  return (
    <p id="landscape-note" class="note">
      {paragraph(
        held.length > LONGEST_SUM
          ? tr("A slice at the other weights’ present values; the run’s path is projected onto it.")
          : held.length &&
              tr("A slice at {weights}; the run’s path is projected onto it.", {
                weights: numberList(held),
              }),
        model.frame.scaling && tr("These numbers are in standardised units."),
        lab.split.value.train.length > LANDSCAPE_TOKENS &&
          trPlural(
            LANDSCAPE_TOKENS,
            "Estimated from {count} token.",
            "Estimated from {count} tokens.",
          ),
        followsGradient(model.frame.settings)
          ? tr("Orange grows with the cost; the arrow points downhill.")
          : tr(
              "Orange grows with the wrong count. It is flat between its steps, which is why a gradient needs a smooth activation.",
            ),
        tr("Click, or use the arrows and Enter, to start a run there."),
      )}
    </p>
  );
}

function LandscapeCanvas({
  lab,
  result,
  axes,
  title,
}: {
  lab: Lab;
  result: Result;
  axes: number[];
  title: string;
}) {
  const surface = useOnce(createSurface);
  const aim = useSignal<Point | null>(null);
  const box = surface.box.value;
  const layout = layOutRun(result, axes, box);
  /** Weights set by hand can differ in number from the run's, and then have no place here. */
  function currentModel() {
    const model = lab.snapshot.value?.model;
    return model?.trained.length === result.run.weights[0].length ? model : null;
  }
  const painter: Painter = () => {
    const [model, colours, aimed] = [currentModel(), palette.value, aim.value];
    return (pen) => {
      if (model) drawLandscape(pen, colours, layout, model);
      if (aimed) pen.marks("circle", [aimed], 8, { stroke: colours.accent, width: 2.5 });
    };
  };

  function startAt(pixel: Point) {
    const model = currentModel();
    if (!model) return;
    const trained = weightsAt(model, axes, layout.view.toBoard(pixel));
    lab.learnFrom(
      toOwnUnits(
        lab.handFrame.value,
        trained.map((w) => Number(w.toPrecision(3))),
      ),
    );
  }
  function onKeyDown(event: KeyboardEvent) {
    const { width, height } = box;
    const from = aim.value ?? { x: width / 2, y: height / 2 };
    if (event.key === "Enter") startAt(from);
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    aim.value = {
      x: (from.x + AIM_STRIDE * dx + width) % width,
      y: (from.y - AIM_STRIDE * dy + height) % height,
    };
    const { x, y } = layout.view.toBoard(aim.value);
    announce(numberList(axes.map((j, i) => `${weightName(j)} ${formatNumber(i ? y : x, 3)}`)));
  }
  return (
    <Canvas
      id="landscape-canvas"
      class="landscape"
      tabIndex={0}
      role="application"
      aria-label={title}
      aria-describedby="landscape-note"
      surface={surface}
      painter={painter}
      onClick={(event) => startAt(pixelOf(event))}
      onKeyDown={onKeyDown}
      onBlur={() => {
        aim.value = null;
      }}
    />
  );
}

export function Landscape(props: { lab: Lab }) {
  const { lab, behind, watch } = useLaggingLab(props.lab);
  const result = lab.result.value;
  if (!result || isNetwork(result.frame.settings)) return null;
  if (!isPlain(lab.doc.value) || !isOfShape(result, lab.doc.value)) {
    return <p class="note">{tr("The landscape is for boards of two inputs and two classes.")}</p>;
  }
  if (!isOneNeuron(result.frame.settings))
    return (
      <p class="note">{tr("The landscape is for one neuron with a weight for each input.")}</p>
    );
  const { offered, axes } = axesFor(result.frame.settings);
  if (axes.length < 2) return null;
  const title = titleFor(result.frame.settings);
  const options = offered.map((j) => [j, weightName(j)] as const);
  const choose = (axis: number) => (j: number) =>
    changeCharts({ landscape: axes.includes(j) ? reversed(axes) : withAt(axes, axis, j) });
  return (
    <Fold name="landscape" title={title} open={open}>
      <div ref={watch} id="landscape-view" aria-busy={behind}>
        <LandscapeCanvas lab={lab} result={result} axes={axes} title={title} />
        <Note lab={lab} axes={axes} />
      </div>
      <div class="row">
        <Menu
          label={trIn("axis", "Across")}
          options={options}
          value={axes[0]}
          onChange={choose(0)}
        />
        <Menu label={trIn("axis", "Up")} options={options} value={axes[1]} onChange={choose(1)} />
      </div>
    </Fold>
  );
}
