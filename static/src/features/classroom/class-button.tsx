// Buttons that act on a whole class. A double click presses one of them, once.

import { signal } from "@preact/signals";
import type { ButtonHTMLAttributes } from "preact";
import { pause } from "../../browser/retry";

/** A touch screen may report a double tap as two single clicks. */
const REST_MS = 500;

const resting = signal(false);

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  onPress: () => unknown;
}

/** All of them rest after a press, as its second click may land on one that has taken its place. */
export function ClassButton({ onPress, ...attributes }: Props) {
  async function onClick({ detail }: MouseEvent) {
    if (resting.value || detail > 1) return;
    resting.value = true;
    try {
      await onPress();
    } finally {
      await pause(REST_MS);
      resting.value = false;
    }
  }
  return <button type="button" aria-disabled={resting.value} onClick={onClick} {...attributes} />;
}
