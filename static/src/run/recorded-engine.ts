import { RequestError } from "../browser/http";
import type { Engine, Run } from "./engine";

const unrecorded = () => Promise.reject(new RequestError(404, "A replay holds only its run."));

/** For a replay, which has no server: every request to train gets the same run. */
export const recordedEngine = (run: Run): Engine => ({
  train: async () => run,
  verdict: async () => null,
  steps: unrecorded,
  trials: unrecorded,
});
