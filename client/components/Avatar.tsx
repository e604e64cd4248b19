import { Agent } from "./Scene.tsx";

/** Everyone wears the same hat: nothing about a player's picture may hint at their card. */
export function Avatar() {
  return (
    <svg class="avatar" viewBox="-21 -68 42 42" aria-hidden="true">
      <Agent x={0} y={0} />
    </svg>
  );
}
