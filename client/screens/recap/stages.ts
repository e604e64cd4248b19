import * as say from "words";
import type { Position } from "../../protocol.gen.ts";
import { type Role, ROLES, roomOf, type Story } from "./story.ts";

/** One row of the picture. It is `decisive` when the turning point led to it. */
export interface Stage {
  title: string;
  position: Position;
  decisive: boolean;
  last: boolean;
}

function samePrincipals(one: Position, other: Position): boolean {
  return ROLES.every((role) =>
    one[role] === other[role] && roomOf(one, one[role]) === roomOf(other, other[role])
  );
}

export function stagesOf({ stages, positions, moments, verdict }: Story): Stage[] {
  const rows = stages.map((index, i) => {
    const ending = i === stages.length - 1 && !verdict.early;
    return {
      index,
      title: ending ? say.recap_screen_end : say.recap_screen_round({ round: i + 1 }),
    };
  });
  if (!samePrincipals(positions[0], positions[stages[0]])) {
    rows.unshift({ index: 0, title: say.recap_screen_deal });
  }
  const turn = moments.find((moment) => moment.decisive)?.position ?? Infinity;
  const turned = verdict.early ? rows.at(-1) : rows.find(({ index }) => index >= turn);
  return rows.map((row) => ({
    title: row.title,
    position: positions[row.index],
    decisive: row === turned,
    last: row === rows.at(-1),
  }));
}

export function pathInWords(story: Story, stages: Stage[], role: Role): string {
  return stages.map(({ title, position }) => {
    const holder = position[role];
    const room = roomOf(position, holder);
    return room
      ? say.recap_screen_held({
        heading: title,
        name: story.names[holder!],
        room,
        rooms: story.room_names,
      })
      : say.recap_screen_not_held({ heading: title });
  }).join(" ");
}
