import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Cell, useCell } from "./cell.ts";

const RETRY_MS = 2_000;

/** A component in a chunk of its own, fetched when first shown or on `prefetch()`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = new Cell<ComponentType<Props> | undefined>(undefined);
  const fetchChunk = () => load().then((component) => loaded.set(component));

  // Some browsers remember a failed import for as long as the page lives.
  function reloadOnceReachable() {
    fetch("/api/time").then(
      () => location.reload(),
      () => setTimeout(reloadOnceReachable, RETRY_MS),
    );
  }

  function Lazy(props: Props) {
    const Loaded = useCell(loaded);
    useEffect(() => {
      if (!Loaded) fetchChunk().catch(() => setTimeout(reloadOnceReachable, RETRY_MS));
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  }

  return Object.assign(Lazy, { prefetch: () => void fetchChunk().catch(() => {}) });
}
