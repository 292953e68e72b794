const PATHS = {
  back: "M12 5l-5 5 5 5",
  forward: "M8 5l5 5-5 5",
  play: "M7 5l8 5-8 5z",
  pause: "M7 5v10M13 5v10",
  up: "M10 15V5M6 9l4-4 4 4",
  close: "M5 5l10 10M15 5L5 15",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  id?: string;
  quiet?: boolean;
  disabled?: boolean;
  onClick: (event: MouseEvent) => void;
}

export const IconButton = ({ icon, label, quiet, ...attributes }: Props) => (
  <button type="button" class={quiet ? "quiet" : undefined} aria-label={label} {...attributes}>
    <svg class={`icon ${icon}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[icon]} />
    </svg>
  </button>
);
