// Charts of the run, each with a cursor at the slider's place.

import { useComputed } from "@preact/signals";
import type { Model } from "../../model/model";
import { truthOf } from "../../model/unseen";
import type { Lab } from "../../run/lab";
import type { Result } from "../../run/trainer";
import { Chart, type Cursor } from "../../ui/chart";
import { percent, shown, whole } from "../../words/numbers";
import { costCurves, weightCurves, wrongCurves } from "./curves";

function cursorFor(lab: Lab, reading: (model: Model) => string): Cursor {
  return {
    at() {
      if (!lab.moment.value) return null;
      const { iteration, step, result } = lab.moment.value;
      return step ? iteration - 1 + (step.index + 1) / result.split.train.length : iteration;
    },
    reading: () => (lab.snapshot.value ? reading(lab.snapshot.value.model) : ""),
    seek: (x) => lab.scrub(lab.timeline.marks.value[Math.max(0, Math.round(x))] ?? Infinity),
  };
}

export function CostCharts({ lab }: { lab: Lab }) {
  const result = lab.result.value;
  const target = useComputed(() => truthOf(lab.doc.value)).value;
  if (!result) return <p class="muted">Press Learn, and the run’s cost is charted here.</p>;
  function costNow(model: Model) {
    const { step, iteration = 0, result } = lab.moment.value ?? {};
    return shown((!step && result?.run.cost[iteration]) || model.cost(lab.split.value.train));
  }
  return (
    <>
      <Chart
        id="cost-chart"
        plot={{ title: "Cost", across: "iteration", series: costCurves(result) }}
        cursor={cursorFor(lab, costNow)}
      />
      <Chart
        id="wrong-chart"
        plot={{
          title: "Wrong",
          across: "iteration",
          series: wrongCurves(result, target),
          label: percent,
        }}
        cursor={cursorFor(lab, () => whole(lab.wrongCount.value))}
      />
    </>
  );
}

export const WeightsChart = ({ lab, result }: { lab: Lab; result: Result }) => (
  <Chart
    plot={{ title: "Weights", across: "iteration", series: weightCurves(result) }}
    cursor={cursorFor(lab, () => "")}
  />
);
