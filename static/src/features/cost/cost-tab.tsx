import { signal } from "@preact/signals";
import type { Lab } from "../../run/lab";
import { Fold } from "../../ui/fold";
import { Landscape } from "../landscape/landscape";
import { Margin } from "../why/margin";
import { CostCharts, WeightsChart } from "./charts";
import { Pin } from "./pin";
import { RunTable } from "./run-table";
import { Unseen } from "./unseen";

const [weightsOpen, tableOpen] = [signal(true), signal(false)];

export function CostTab({ lab }: { lab: Lab }) {
  const result = lab.result.value;
  return (
    <>
      <CostCharts lab={lab} />
      <Pin lab={lab} />
      <Unseen lab={lab} />
      <Landscape lab={lab} />
      {result && (
        <>
          <Fold title="Weights" open={weightsOpen}>
            <WeightsChart lab={lab} result={result} />
          </Fold>
          <Fold title="Table of iterations" open={tableOpen}>
            <RunTable lab={lab} result={result} />
          </Fold>
        </>
      )}
      <Margin lab={lab} />
    </>
  );
}
