import { mdiPrinter } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Sheet } from "../../../components/Sheet.tsx";
import { Switch } from "../../../components/Switch.tsx";
import { callApi, explain, RefusedError } from "../../../platform/api.ts";
import { DOWNLOAD_ADVICE, saveFile } from "../../../platform/download.ts";
import { LANGUAGE } from "../../../platform/language.ts";
import { useParty } from "../../../platform/party.ts";
import type { PrintRequest } from "../../../protocol.gen.ts";
import { DeckButton } from "../../builder/DeckButton.tsx";
import { LoadingPrinter } from "../../site/Loading.tsx";
import { PlayerCount } from "./PlayerCount.tsx";

type Paper = NonNullable<PrintRequest["paper"]>;

const PAPERS: Record<Paper, string> = { a4: say.timer_only_a4, letter: say.timer_only_letter };

const localPaper = (): Paper => /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

async function download(order: PrintRequest) {
  const response = await callApi("print", {
    method: "POST",
    headers: { "Accept-Language": LANGUAGE, "Content-Type": "application/json" },
    body: JSON.stringify(order),
  });
  if (!response.ok) throw new RefusedError(await response.json(), response.status);
  saveFile(`tworooms-${order.players}-players.pdf`, await response.blob());
}

export function PrintSheet({ onClose }: { onClose(): void }) {
  const { plan, table, party: { room_names } } = useParty().view;
  const [paper, setPaper] = useState(localPaper);
  const [inkSaving, setInkSaving] = useState(false);
  const [progress, setProgress] = useState<{ busy?: true; done?: true; failure?: string }>({});
  function print() {
    if (progress.busy) return;
    setProgress({ busy: true });
    const players = table?.players ?? plan.players;
    download({ choice: plan.choice, players, paper, ink_saving: inkSaving, room_names }).then(
      () => setProgress({ done: true }),
      (error) => setProgress({ failure: explain(error) }),
    );
  }
  return (
    <Sheet title={say.timer_only_print} onClose={onClose}>
      <p class="hint">{say.timer_only_print_contents}</p>
      <PlayerCount />
      <DeckButton />
      <fieldset>
        <legend class="spoken">{say.timer_only_paper}</legend>
        <div class="side-by-side">
          {(Object.keys(PAPERS) as Paper[]).map((size) => (
            <Switch
              key={size}
              group="paper"
              on={size === paper}
              onChange={() => setPaper(size)}
            >
              {PAPERS[size]}
            </Switch>
          ))}
        </div>
      </fieldset>
      <Switch on={inkSaving} onChange={setInkSaving}>{say.timer_only_save_ink}</Switch>
      <Button look="primary" icon={mdiPrinter} onClick={print}>
        {progress.busy ? say.timer_only_drawing : say.timer_only_download}
      </Button>
      {ON_SITE && <LoadingPrinter />}
      <div role="status">
        {progress.failure && <p class="problem">{progress.failure}</p>}
        {progress.done && (
          <p class="memo">
            {DOWNLOAD_ADVICE} {say.timer_only_print_advice}
          </p>
        )}
      </div>
    </Sheet>
  );
}
