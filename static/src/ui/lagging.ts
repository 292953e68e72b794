// On a phone most of the page is off screen. What is there need not follow every frame of a scrub
// or a drag.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { REST_MS } from "../board/hurrying";
import type { Lab } from "../run/lab";

/**
 * A value that, while its element is off screen, follows its source only once that rests.
 * @param mayWait whether this change is one that can wait
 */
export function createLagging<T>(source: ReadonlySignal<T>, mayWait = (_old: T, _now: T) => true) {
  const offScreen = signal(false);
  const rested = signal<T | undefined>(undefined);
  let latest: T;
  const shown = computed(() => {
    const now = source.value;
    if (!offScreen.value || !latest || rested.value === now || !mayWait(latest, now)) latest = now;
    return latest;
  });
  const behind = computed(() => offScreen.value && shown.value !== source.value);

  /** For the element's `ref`. Returns a function that stops watching. */
  function watch(element: Element | null) {
    if (!element) return;
    const observer = new IntersectionObserver((entries) => {
      offScreen.value = !entries.at(-1)?.isIntersecting;
    });
    observer.observe(element);
    const stop = effect(() => {
      if (!behind.value) return;
      const now = source.value;
      const timer = setTimeout(() => (rested.value = now), REST_MS);
      return () => clearTimeout(timer);
    });
    return () => {
      stop();
      observer.disconnect();
      offScreen.value = false;
    };
  }

  return { shown, behind, watch };
}

/**
 * The lab as a panel sees it, whose element takes `watch` as its ref. The document never lags, so to
 * the panel it is only as if a run or a step took a little longer to arrive.
 * @param isNeeded whether the panel must keep up all the same
 */
export function laggingLab(lab: Lab, isNeeded = () => false) {
  const source = computed(() => ({
    moment: lab.moment.value,
    snapshot: lab.snapshot.value,
    wrongCount: lab.wrongCount.value,
    board: lab.doc.value.id,
  }));
  const { shown, behind, watch } = createLagging(
    source,
    (old, now) =>
      old.board === now.board &&
      old.moment?.result.frame.settings === lab.settings.value &&
      now.moment !== null &&
      !isNeeded(),
  );
  const moment = computed(() => shown.value.moment);
  const lagging: Lab = {
    ...lab,
    moment,
    snapshot: computed(() => shown.value.snapshot),
    wrongCount: computed(() => shown.value.wrongCount),
    waiting: computed(() => lab.waiting.value || moment.value?.result !== lab.moment.value?.result),
  };
  return { lab: lagging, behind, watch };
}

export const useLaggingLab = (lab: Lab) => useMemo(() => laggingLab(lab), [lab]);
