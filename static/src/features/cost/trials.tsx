// Run it 1,000 times.

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { randomSeed } from "../../model/doc";
import type { Trials } from "../../model/replies.gen";
import type { Engine } from "../../run/engine";
import { Chart } from "../../ui/chart";
import { attempt } from "../../ui/notice";
import type { Plot } from "../../ui/plot";
import { counted, percent, whole } from "../../words/numbers";
import { paragraph } from "../../words/text";

const groups = signal<Trials[] | null>(null);
const running = signal(false);

type Measure = "updates" | "unseen_error";

const quantile = (values: number[], share: number) =>
  [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))];

function spreadPlot(all: Trials[], measure: Measure, title: string): Plot {
  const curve = (share: number) =>
    all.map((group) => ({ x: Math.log(group.tokens), y: quantile(group[measure], share) }));
  return {
    title,
    across: "tokens",
    label: measure === "updates" ? whole : percent,
    xTicks: all.map(({ tokens }) => [Math.log(tokens), `${tokens}`]),
    series: [
      { colour: "accent", points: curve(0.5), spread: [...curve(0.1), ...curve(0.9).reverse()] },
    ],
  };
}

function noteOnTrials(all: Trials[]) {
  const unfinished = all.reduce((total, group) => total + group.unfinished, 0);
  const [few, many] = [all[2], all[all.length - 1]].map(
    (group) => `${percent(quantile(group.unseen_error, 0.5))} with ${group.tokens} tokens`,
  );
  return paragraph(
    `The perceptron rule from zeros, on ${all[0].updates.length} random lines for each of ${all.length} numbers of tokens.`,
    "The line is their median, and the band holds the middle 80%.",
    `The median unseen error is ${few}, and ${many}.`,
    unfinished && `${counted(unfinished, "run")} reached the iteration limit first.`,
  );
}

export function ManyRuns({ engine }: { engine: Engine }) {
  const charts = useRef<HTMLDivElement>(null);
  async function run() {
    if (running.value) return;
    running.value = true;
    await attempt(async () => {
      groups.value = await engine.trials(randomSeed());
      requestAnimationFrame(() => charts.current?.scrollIntoView({ block: "nearest" }));
    });
    running.value = false;
  }
  return (
    <>
      <button type="button" onClick={run}>
        {running.value ? "Running…" : "Run it 1,000 times"}
      </button>
      {groups.value && (
        <div ref={charts}>
          <Chart plot={spreadPlot(groups.value, "updates", "Updates needed")} />
          <Chart plot={spreadPlot(groups.value, "unseen_error", "Unseen error")} />
          <p id="trials-note" class="note">
            {noteOnTrials(groups.value)}
          </p>
        </div>
      )}
    </>
  );
}
