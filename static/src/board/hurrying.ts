// A curved boundary takes thousands of samples. While the picture moves, a slow device takes fewer,
// and once it rests, all of them.

import { signal } from "@preact/signals";

export const REST_MS = 120;
const SLOW_MS = 10;
/** The first paintings are slow on any device, until the browser has compiled their code. */
const SLOW_IN_A_ROW = 3;

/** @param repaint asks for the same picture again */
export function createHurrying(repaint: () => void) {
  const rough = signal(false);
  let [slowPaintings, ended] = [0, -Infinity];
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    /** Whether the picture on show has fewer samples, and is still to be replaced. */
    rough,
    run(painting: (hurries: () => boolean) => void) {
      clearTimeout(timer);
      const began = performance.now();
      const mayHurry = slowPaintings >= SLOW_IN_A_ROW && began - ended < REST_MS;
      let hurried = false;
      painting(() => (hurried = mayHurry));
      ended = performance.now();
      rough.value = hurried;
      if (hurried) timer = setTimeout(repaint, REST_MS);
      else slowPaintings = ended - began > SLOW_MS ? slowPaintings + 1 : 0;
    },
  };
}
