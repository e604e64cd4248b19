import { mdiDownload, mdiTrophy } from "@mdi/js";
import { useLayoutEffect } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Icon } from "../../components/Icon.tsx";
import { callApi } from "../../platform/api.ts";
import { lookedAt } from "../../platform/attention.ts";
import { adviseOnDownload, saveFile } from "../../platform/download.ts";
import { useParty } from "../../platform/party.ts";
import { useEvening } from "./evening/evening.ts";
import { RunningGame } from "./LookingBack.tsx";
import { Recap } from "./Recap.tsx";
import { Score } from "./Score.tsx";
import { fetchStory } from "./story.ts";

interface Props {
  number: number;
  onClose(): void;
  onEvening(): void;
}

export function PartyRecap({ number, onClose, onEvening }: Props) {
  const { party, table } = useParty().view;
  const { evening } = useEvening();
  useLayoutEffect(() => lookedAt.set("Recap"), []);
  const path = `parties/${party.code}/games/${number}`;
  const save = async () => {
    saveFile(`tworooms-game-${number}.json`, await (await callApi(`${path}/file`)).blob());
    adviseOnDownload();
  };
  return (
    <Recap load={() => fetchStory(`${path}/recap`)} news={<RunningGame />} onClose={onClose}>
      {evening && <Score evening={evening} />}
      <Button icon={mdiTrophy} onClick={onEvening}>{say.evening_screen_open}</Button>
      {!table && (ON_SITE
        ? <Button icon={mdiDownload} onClick={save}>{say.recap_screen_download}</Button>
        : (
          <a class="button" href={`/api/${path}/file`} download onClick={adviseOnDownload}>
            <Icon path={mdiDownload} /> {say.recap_screen_download}
          </a>
        ))}
    </Recap>
  );
}
