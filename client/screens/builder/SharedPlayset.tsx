import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { NameForm } from "../../components/NameForm.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import type { Action } from "../../platform/api.ts";
import { navigate } from "../../platform/route.ts";
import "../../styles/builder.css";
import { host, joiningAs } from "../hosting.ts";
import { ChangeList } from "./ChangeList.tsx";
import { type Reading, readLink, useLibrary } from "./library.ts";
import { PlaysetContents } from "./PlaysetContents.tsx";
import { SaveSheet } from "./SaveSheet.tsx";
import { useHostedParty, UseInParty } from "./UseInParty.tsx";
import { useServerCopy } from "./useServerCopy.ts";

/** What someone sees who opens a playset's link. */
export function SharedPlayset({ link }: { link: string }) {
  const { library } = useLibrary();
  const [{ playset, damage, trouble }, setReading] = useState<Reading>({});
  const [saving, setSaving] = useState(false);
  const hosted = useHostedParty();
  useServerCopy();
  const read = () => void readLink(link).then(setReading);
  useEffect(read, [link]);
  const close = () => navigate("/", "replaceState");
  if (damage ?? trouble) {
    return (
      <Sheet title={say.builder_wont_open} onClose={close}>
        <p class="problem" role="alert">{damage ?? trouble}</p>
        {trouble && <Button onClick={read}>{say.builder_try_again}</Button>}
      </Sheet>
    );
  }
  if (!playset || !library) return null;
  const choose: Action = { do: "choose", choice: playset.choice };
  const hostIt = (name: string) => host([choose, ...joiningAs(name)]);
  return (
    <Sheet title={<bdi>{playset.name}</bdi>} onClose={close}>
      <p class="eyebrow">{say.builder_shared_with_you}</p>
      {hosted && <UseInParty view={hosted} choice={playset.choice} />}
      {hosted?.can.choose && <ChangeList from={hosted.plan.choice} to={playset.choice} />}
      <PlaysetContents playset={playset} library={library} />
      <div class="stack sheet-actions">
        {ON_SITE
          ? (
            <div class="row">
              <Button look="primary" onClick={() => host([choose], "one_phone")}>
                {say.home_one_phone}
              </Button>
              <Button onClick={() => host([choose], "timer")}>{say.home_timer_only}</Button>
            </div>
          )
          : <NameForm submit={say.builder_host_it} optional onName={hostIt} />}
        <Button onClick={() => setSaving(true)}>{say.builder_save_here}</Button>
      </div>
      {saving && <SaveSheet playset={playset} onClose={() => setSaving(false)} />}
    </Sheet>
  );
}
