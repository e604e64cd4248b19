import * as say from "words";
import type { Choice } from "../../protocol.gen.ts";
import { changedSettings } from "./changes.ts";

export function ChangeList({ from, to }: { from: Choice; to: Choice }) {
  const changes = changedSettings(from, to);
  if (!changes.length) return null;
  return (
    <div class="changes">
      <strong>{say.planning_also_changes}</strong>
      <ul>{changes.map((change) => <li key={change}>{change}</li>)}</ul>
    </div>
  );
}
