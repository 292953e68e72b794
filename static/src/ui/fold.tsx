import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** Kept outside, so that a section stays as it was left while its tab is away. */
  open: Signal<boolean>;
  id?: string;
  class?: string;
  onToggle?: (open: boolean) => void;
  children: ComponentChildren;
}

/** A section that folds away. Folded, its content does no work. */
export function Fold({ title, open, onToggle, children, ...attributes }: Props) {
  function follow(isOpen: boolean) {
    if (isOpen === open.value) return;
    open.value = isOpen;
    onToggle?.(isOpen);
  }
  return (
    <details
      open={open.value}
      onToggle={({ currentTarget }) => follow(currentTarget.open)}
      {...attributes}
    >
      <summary>{title}</summary>
      {open.value && children}
    </details>
  );
}
