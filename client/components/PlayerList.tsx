import type { ComponentChildren } from "preact";
import { useNameFilter } from "./NameFilter.tsx";

export function PlayerList(
  props: { players: number[]; children(player: number): ComponentChildren },
) {
  const { shown, field } = useNameFilter(props.players);
  return (
    <>
      {field}
      <ul class="choices">
        {shown.map((player) => <li key={player}>{props.children(player)}</li>)}
      </ul>
    </>
  );
}
