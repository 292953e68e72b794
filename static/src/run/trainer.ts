// Keeps a run and a verdict up to date with the board, once Learn has been pressed.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { RequestError } from "../browser/http";
import { createLatestRequest } from "../browser/latest-request";
import { type Doc, rowOf, same } from "../model/doc";
import type { Frame } from "../model/scaling";
import { hasVerdict } from "../model/settings";
import { type Split, splitTokens } from "../model/test-set";
import type { Engine, Experiment, Run, Verdict } from "./engine";

export type Trained = { run: Run; frame: Frame; experiment: Experiment; split: Split };
export type Result = Trained & { pinned: Trained | null };

const VERDICT_DELAY_MS = 25;
/** While a token is dragged, the verdict is renewed only this often. */
const RENEWAL_DELAY_MS = 150;

const isJudgeable = (asked: Experiment) => hasVerdict(asked, (asked.tokens[0]?.length ?? 1) - 1);

/** Whether an old verdict can stay while a new one is fetched, as when a token is only dragged. */
const isSameQuestion = (a: Experiment, b: Experiment) =>
  a.bias === b.bias &&
  (a.bias !== "fixed" || same([a.start, a.seed], [b.start, b.seed])) &&
  a.classes === b.classes &&
  a.standardize === b.standardize &&
  same([a.features, a.degree], [b.features, b.degree]) &&
  isJudgeable(a) === isJudgeable(b) &&
  a.tokens.length === b.tokens.length &&
  a.tokens[0]?.length === b.tokens[0]?.length &&
  a.tokens.every((row, i) => row.at(-1) === b.tokens[i].at(-1));

export function createTrainer(doc: ReadonlySignal<Doc>, engine: Engine) {
  const tokens = computed(() => doc.value.tokens);
  const settings = computed(() => doc.value.settings);
  const pinned = computed(() => doc.value.pinned);
  const holdOut = computed(() => doc.value.holdOut);
  const split = computed(() => splitTokens(tokens.value, holdOut.value));
  const experiment: ReadonlySignal<Experiment> = computed(() => ({
    ...settings.value,
    tokens: split.value.train.map(rowOf),
  }));

  const learning = signal(false);
  const waiting = signal(false);
  const result = signal<Result | null>(null);
  const problem = signal<RequestError | null>(null);
  const judged = signal<{ verdict: Verdict | null; of: Experiment } | null>(null);
  const isJudged = computed(
    () => judged.value !== null && isSameQuestion(judged.value.of, experiment.value),
  );
  const [runs, verdicts] = [createLatestRequest(), createLatestRequest()];

  function settle(newResult: Result | null, newProblem: RequestError | null, stillWaiting = false) {
    batch(() => {
      [result.value, problem.value, waiting.value] = [newResult, newProblem, stillWaiting];
    });
  }

  function retrain(asked: Experiment, of: Split, other: Doc["pinned"]) {
    const train = async (chosen: Doc["settings"], abort: AbortSignal): Promise<Trained> => {
      const experiment = { ...chosen, tokens: asked.tokens };
      const run = await engine.train(experiment, abort);
      return {
        run,
        experiment,
        split: of,
        frame: { settings: chosen, scaling: run.scaling, tokens: of.train },
      };
    };
    const own = settings.value;
    waiting.value = true;
    runs.send({
      request: (abort) => Promise.all([train(own, abort), other && train(other, abort)]),
      done([trained, second], newest) {
        settle({ ...trained, pinned: second }, null, !newest);
        if (isJudgeable(asked)) judgeSoon(asked);
      },
      failed: (error) => settle(null, error, error.transient),
    });
  }

  let toJudge: Experiment | null = null;

  /** The verdict is requested after the line is drawn, so that the line never waits for it. */
  function judgeSoon(asked: Experiment) {
    if (!toJudge) setTimeout(judgeLatest, isJudged.value ? RENEWAL_DELAY_MS : VERDICT_DELAY_MS);
    toJudge = asked;
  }

  function judgeLatest() {
    if (toJudge && learning.value) judge(toJudge);
    toJudge = null;
  }

  function judge(asked: Experiment) {
    verdicts.send({
      request: (abort) => engine.verdict(asked, abort),
      done(reply) {
        // The same verdict again must not paint the board again.
        const earlier = judged.value?.verdict;
        judged.value = { verdict: earlier && same(earlier, reply) ? earlier : reply, of: asked };
      },
      failed() {
        judged.value = { verdict: null, of: asked };
      },
    });
  }

  effect(() => {
    if (learning.value && split.value.train.length) {
      const [asked, of, other] = [experiment.value, split.value, pinned.value];
      untracked(() => retrain(asked, of, other));
      return;
    }
    runs.stop();
    verdicts.stop();
    judged.value = null;
    settle(null, null);
  });

  return {
    split,
    experiment,
    learning,
    waiting: waiting as ReadonlySignal<boolean>,
    result,
    problem,
    judging: computed(() => isJudgeable(experiment.value) && !isJudged.value),
    verdict: computed(() => (isJudged.value ? (judged.value?.verdict ?? null) : null)),
  };
}
