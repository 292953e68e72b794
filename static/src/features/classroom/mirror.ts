import { effect, type ReadonlySignal } from "@preact/signals";
import { FIELD } from "../../model/declared.gen";
import { type Point, same, type Token } from "../../model/doc";
import { clamp } from "../../model/geometry";
import type { Lab } from "../../run/lab";

export const ontoField = ({ x, y }: Point) => ({
  x: clamp(x, -FIELD.x, FIELD.x),
  y: clamp(y, -FIELD.y, FIELD.y),
});

/**
 * Keep the board showing `wanted`. Once a gesture has changed the board, `edited` hears of it and
 * must bring `wanted` into line; whatever it leaves out is taken back.
 */
export function mirror(
  { doc, store }: Lab,
  wanted: ReadonlySignal<Token[]>,
  edited: (before: Token[], after: Token[]) => void,
) {
  let shown = doc.value.tokens;
  effect(() => {
    const { tokens } = doc.value;
    if (store.gesturing.value) return;
    if (tokens !== shown) {
      const before = shown;
      shown = tokens;
      edited(before, tokens);
    }
    if (same(wanted.value, shown)) return;
    shown = wanted.value;
    doc.value = { ...doc.value, tokens: shown };
  });
}
