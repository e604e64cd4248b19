import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import * as say from "words";
import { fetchTime } from "./api.ts";
import { Cell, useCell } from "./cell.ts";
import { notify } from "./notice.ts";

const RETRY_MS = 2_000;

/** A component in a chunk of its own, fetched when first shown or on `prefetch()`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ComponentChildren = null,
) {
  const loaded = new Cell<ComponentType<Props> | undefined>(undefined);
  const fetchChunk = () => load().then((component) => loaded.set(component));

  function Lazy(props: Props) {
    const Loaded = useCell(loaded);
    useEffect(() => {
      let wanted = true;
      function retrySoon() {
        if (!wanted) return;
        notify(say.common_still_loading);
        setTimeout(
          () =>
            (ON_SITE ? fetch("./", { method: "HEAD" }) : fetchTime()).then(
              () => fetchChunk().catch(reload),
              retrySoon,
            ),
          RETRY_MS,
        );
      }
      // The server answers, so it was upgraded, or this browser remembers a failed import.
      function reload() {
        if (wanted) location.reload();
      }
      if (!Loaded) fetchChunk().catch(retrySoon);
      return () => wanted = false;
    }, []);
    return Loaded ? <Loaded {...props} /> : meanwhile;
  }

  return Object.assign(Lazy, { prefetch: () => void fetchChunk().catch(() => {}) });
}
