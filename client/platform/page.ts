import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Calls `cover` when the page hides or loses the focus, as when a phone locks. */
export function useWhenHidden(cover: () => void): void {
  const latest = useRef(cover);
  latest.current = cover;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const call = () => latest.current();
    document.addEventListener("visibilitychange", call, options);
    addEventListener("pagehide", call, options);
    addEventListener("blur", call, options);
    return () => listening.abort();
  }, []);
}

/** Keeps the screen on, where the browser can: only a secure origin has a wake lock. */
export function useWakeLock(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let lock: Promise<WakeLockSentinel | void> = Promise.resolve();
    const acquire = () =>
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock?.request("screen").catch(() => {})
      );
    acquire();
    document.addEventListener("visibilitychange", acquire, options);
    // Safari may grant it only after a tap.
    addEventListener("click", acquire, options);
    return () => {
      listening.abort();
      lock.then((held) => held?.release());
    };
  }, []);
}
