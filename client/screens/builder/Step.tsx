import { Icon } from "../../components/Icon.tsx";

interface StepProps {
  icon: string;
  label: string;
  /** A step that is off keeps its place and the focus, so that nothing moves under a finger. */
  off?: boolean;
  onStep(): void;
}

export function Step({ icon, label, off, onStep }: StepProps) {
  return (
    <button
      type="button"
      class="icon-button step"
      aria-label={label}
      title={label}
      aria-disabled={off || undefined}
      onClick={off ? undefined : onStep}
    >
      <Icon path={icon} />
    </button>
  );
}
