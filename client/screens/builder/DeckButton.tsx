import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { lazy } from "../../platform/lazy.tsx";
import { useParty } from "../../platform/party.ts";
import { builderWanted } from "./builderWanted.ts";

const Builder = lazy(async () => (await import("./Builder.tsx")).Builder);

/** Opens the playsets, cards and settings. */
export function DeckButton() {
  const [open, setOpen] = useState(builderWanted.value);
  useEffect(() => builderWanted.set(false), []);
  if (!useParty().view.can.choose) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{say.builder_title}</Button>
      {open && <Builder onClose={() => setOpen(false)} />}
    </>
  );
}
