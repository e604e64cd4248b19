import * as say from "words";
import { ActButton } from "../../components/Button.tsx";
import { Name } from "../../components/Name.tsx";
import { useParty } from "../../platform/party.ts";
import type { VoiceView } from "../../protocol.gen.ts";

/** Who talks apart, which the whole room sees, and this player's own requests. */
export function Asides({ voice }: { voice: VoiceView }) {
  const { me } = useParty();
  const { asides = [], asking, asked_by: [asker] = [] } = voice;
  const own = asides.find((pair) => pair.includes(me!));
  const partner = own?.find((player) => player !== me);
  const others = asides.filter((pair) => pair !== own);
  return (
    <div class="voice-notes" aria-live="polite">
      {others.length > 0 && (
        <div class="voice-note apart">
          <p>
            {others.map(([one, two]) => (
              <span key={one}>
                {say.call_pair_aside({ one: <Name of={one} />, two: <Name of={two} /> })}
                {" "}
              </span>
            ))}
          </p>
        </div>
      )}
      {partner !== undefined && (
        <div class="voice-note private">
          <p>{say.call_you_aside({ name: <Name of={partner} /> })}</p>
          <ActButton action={{ do: "step_back", player: partner }}>{say.call_step_back}</ActButton>
        </div>
      )}
      {asker !== undefined && (
        <div class="voice-note private" key={asker}>
          <p>{say.call_asked_aside({ name: <Name of={asker} /> })}</p>
          <ActButton action={{ do: "step_back", player: asker }}>{say.call_decline}</ActButton>
          <ActButton look="primary" action={{ do: "step_aside", player: asker }}>
            {say.call_step_aside}
          </ActButton>
        </div>
      )}
      {asking !== undefined && (
        <div class="voice-note private">
          <p>{say.call_asking_aside({ name: <Name of={asking} /> })}</p>
          <ActButton action={{ do: "step_back", player: asking }}>{say.call_take_back}</ActButton>
        </div>
      )}
    </div>
  );
}
