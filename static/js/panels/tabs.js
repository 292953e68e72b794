import { effect, signal } from "../../vendor/signals.js";
import { byId } from "../dom.js";
import { thisTab } from "../state/storage.js";

const NAMES = ["neuron", "cost", "data", "settings"];

export function mountTabs() {
  const chosen = signal(NAMES.find((name) => name === thisTab.read("tab")) ?? NAMES[0]);
  NAMES.forEach((name, i) => {
    const tab = byId(`tab-${name}`);
    tab.addEventListener("click", () => {
      chosen.value = name;
    });
    tab.addEventListener("keydown", (event) => {
      const next = { ArrowRight: i + 1, ArrowLeft: i - 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      chosen.value = NAMES[(next + NAMES.length) % NAMES.length];
      byId(`tab-${chosen.value}`).focus();
    });
    effect(() => {
      const selected = chosen.value === name;
      tab.ariaSelected = `${selected}`;
      tab.tabIndex = selected ? 0 : -1;
      byId(`panel-${name}`).hidden = !selected;
    });
  });
  effect(() => {
    thisTab.write("tab", chosen.value);
  });
  return chosen;
}
