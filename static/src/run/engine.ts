// Whatever does the learning. The page asks for nothing of the kind except through this.

import type { Settings } from "../model/declared.gen";
import type { Inseparable, RunReply, Separable, Trials, Window } from "../model/replies.gen";

export type Experiment = Settings & { tokens: number[][] };
export type Run = RunReply;
export type Verdict = Separable | Inseparable;

export interface StepsRequest extends Experiment {
  iteration: number;
  only_updates: boolean;
  offset: number;
  count: number;
}

export interface Engine {
  train(experiment: Experiment, signal?: AbortSignal): Promise<Run>;
  steps(request: StepsRequest): Promise<Window>;
  /** Null where the engine cannot tell. */
  verdict(experiment: Experiment, signal?: AbortSignal): Promise<Verdict | null>;
  trials(seed: number): Promise<Trials[]>;
}
