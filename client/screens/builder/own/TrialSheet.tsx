import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { explain, request } from "../../../platform/api.ts";
import { LOCALE } from "../../../platform/language.ts";
import type { CardDraft, CardTrial } from "../../../protocol.gen.ts";

const PATIENCE_MS = 60_000;
const percent = new Intl.NumberFormat(LOCALE, { style: "percent" });

export function TrialSheet({ draft, onClose }: { draft: CardDraft; onClose(): void }) {
  const [{ trial, trouble }, setResult] = useState<{ trial?: CardTrial; trouble?: string }>({});
  function play() {
    setResult({});
    request<CardTrial>("cards/try", { body: draft, patience: PATIENCE_MS }).then(
      (trial) => setResult({ trial }),
      (error) => setResult({ trouble: explain(error) }),
    );
  }
  useEffect(play, []);
  return (
    <Sheet title={say.editor_trial_title} onClose={onClose}>
      <div class="stack trial" role="status">
        {trial
          ? (
            <>
              {!trial.honour && (
                <>
                  <p class="trial-rate centred">
                    {say.editor_trial_rate({ rate: percent.format(trial.rate) })}
                  </p>
                  <progress value={trial.rate} aria-hidden="true" />
                </>
              )}
              <p>{trial.summary}</p>
              {trial.notes?.map((note) => <p key={note} class="hint">{note}</p>)}
            </>
          )
          : trouble
          ? <p class="problem">{trouble}</p>
          : (
            <>
              <p class="centred">{say.editor_trial_running}</p>
              <progress aria-hidden="true" />
            </>
          )}
      </div>
      {trouble && <Button onClick={play}>{say.builder_try_again}</Button>}
    </Sheet>
  );
}
