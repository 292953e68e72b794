// Choices that hold on this device, beyond any one board.

import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { device } from "../../browser/storage";
import type { Settings } from "../../model/declared.gen";
import { everyDigit } from "../../words/numbers";

export function recallEveryDigit() {
  everyDigit.value = device.readJson("every-digit", false);
}

export function chooseEveryDigit(on: boolean) {
  everyDigit.value = on;
  device.writeJson("every-digit", on);
}

/** The worksheet follows the textbook chosen on the board. */
export function rememberTextbook(settings: ReadonlySignal<Settings>) {
  const [formula, tie] = [
    computed(() => settings.value.formula),
    computed(() => settings.value.tie),
  ];
  effect(() => {
    device.writeJson("textbook", { formula: formula.value, tie: tie.value });
  });
}
