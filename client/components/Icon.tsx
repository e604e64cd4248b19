export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface Props {
  path: string;
  label: string;
  look?: "step" | "onward";
  /** A button that is off keeps its place and the focus, so that nothing moves under a finger. */
  off?: boolean;
  onClick(): void;
}

export function IconButton({ path, label, look, off, onClick }: Props) {
  return (
    <button
      type="button"
      class={`icon-button ${look ?? ""}`}
      aria-label={label}
      title={label}
      aria-disabled={off || undefined}
      onClick={off ? undefined : onClick}
    >
      <Icon path={path} />
    </button>
  );
}
