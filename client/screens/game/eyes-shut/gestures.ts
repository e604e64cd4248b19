import { useEffect, useRef } from "preact/hooks";

const SWIPE_PIXELS = 50;
const HOLD_MS = 1_500;

export interface Gestures {
  tap(): void;
  up(): void;
  down(): void;
  hold(): void;
}

/**
 * Handlers for a pad that is used without looking. Swipes go up and down, since sideways ones turn
 * a browser's pages. A gesture means what it meant when it began, whatever arrives meanwhile.
 */
export function useGestures(gestures: Gestures) {
  const touch = useRef<{ y: number; meant: Gestures; timer: ReturnType<typeof setTimeout> }>(
    undefined,
  );
  function forget() {
    clearTimeout(touch.current?.timer);
    touch.current = undefined;
  }
  useEffect(() => forget, []);
  const rise = (event: PointerEvent) => (touch.current?.y ?? event.clientY) - event.clientY;
  return {
    onPointerDown(event: PointerEvent) {
      forget();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const timer = setTimeout(gestures.hold, HOLD_MS);
      touch.current = { y: event.clientY, meant: gestures, timer };
    },
    onPointerMove(event: PointerEvent) {
      if (Math.abs(rise(event)) >= SWIPE_PIXELS) clearTimeout(touch.current?.timer);
    },
    onPointerUp(event: PointerEvent) {
      const meant = touch.current?.meant;
      const risen = rise(event);
      forget();
      if (Math.abs(risen) < SWIPE_PIXELS) meant?.tap();
      else if (risen > 0) meant?.up();
      else meant?.down();
    },
    onPointerCancel: forget,
    onContextMenu: (event: Event) => event.preventDefault(),
    // Space, Enter and screen readers click without a pointer.
    onClick: (event: MouseEvent) => event.detail === 0 && gestures.tap(),
    onKeyDown(event: KeyboardEvent) {
      if (event.repeat) return;
      if (event.key === "ArrowUp") gestures.up();
      if (event.key === "ArrowDown") gestures.down();
    },
  };
}
