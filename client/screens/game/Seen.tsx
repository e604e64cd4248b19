import * as say from "words";
import { Badge } from "../../components/Badge.tsx";
import { CardLine, Emblem } from "../../components/Card.tsx";
import { ColourMark, isColour } from "../../components/Marks.tsx";
import { Name, TaggedName } from "../../components/Name.tsx";
import { numbered, useParty } from "../../platform/party.ts";
import type { HandView, Outdated } from "../../protocol.gen.ts";
import { FITS_WITHOUT_SCROLLING } from "./Secrets.tsx";

function Glimpse({ of }: { of: string }) {
  const card = useParty().cards[of];
  if (isColour(of)) return <ColourMark colour={of} />;
  return card ? <CardLine card={card} /> : null;
}

function inTurn(faces: readonly string[]) {
  return faces.map((face) => <Glimpse key={face} of={face} />)
    .reduce((earlier, later) => say.game_seen_then({ earlier, later }));
}

function Since({ outdated: { why, was, player } }: { outdated: Outdated }) {
  return (
    <p class="hint">
      {was.length
        ? say.secrets_was({ why, was: inTurn(was), name: player && <Name of={player} /> })
        : say.secrets_swapped_unseen}
    </p>
  );
}

export function Seen({ hand: { seen, outdated, notes } }: { hand: HandView }) {
  const { view: { game, room, party }, cards } = useParty();
  const here = (player: number) => game?.seats[player]?.room === room?.name;
  const current = { ...seen };
  for (const [player, { now }] of numbered(outdated)) current[player] = now ? [now] : [];
  const known = numbered(current).sort(([a], [b]) => Number(here(b)) - Number(here(a)));
  const changes = numbered(notes).filter(([, note]) => note.secret && note.kind === "change");
  return (
    <>
      <h2>{say.game_what_i_have_seen}</h2>
      {party.forgetful
        ? <p class="hint">{say.secrets_list_off}</p>
        : !known.length && <p class="hint">{say.game_seen_nothing}</p>}
      {known.length > FITS_WITHOUT_SCROLLING && <p class="hint">{say.game_slide_for_more}</p>}
      <ul class="people">
        {known.map(([player, faces]) => {
          const face = faces.at(-1) ?? "";
          const card = cards[face];
          return (
            <li key={player}>
              {card
                ? <Emblem card={card} />
                : <span class={`emblem ${isColour(face) ? face : ""}`} />}
              <div>
                <Badge of={player} />{" "}
                <TaggedName of={player} tags={[!here(player) && say.game_tag_elsewhere]} />
                <p>{faces.length ? inTurn(faces) : say.secrets_card_not_known}</p>
                {outdated[player] && <Since outdated={outdated[player]} />}
              </div>
            </li>
          );
        })}
      </ul>
      {changes.map(([id, { text }]) => <p class="memo" key={id}>{text}</p>)}
    </>
  );
}
