import { useCell } from "../../platform/cell.ts";
import { lazy } from "../../platform/lazy.tsx";
import { route } from "../../platform/route.ts";

const SharedPlayset = lazy(async () => (await import("./SharedPlayset.tsx")).SharedPlayset);

/** Shows the playset in the page's address, if it holds one. */
export function PlaysetLink() {
  useCell(route);
  const { hash } = location;
  return hash.startsWith("#playset") ? <SharedPlayset key={hash} link={hash} /> : null;
}
