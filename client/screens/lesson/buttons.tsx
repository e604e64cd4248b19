import { mdiGestureTap, mdiSchool } from "@mdi/js";
import * as say from "words";
import { ActButton, Button } from "../../components/Button.tsx";
import { Cell } from "../../platform/cell.ts";
import { useParty } from "../../platform/party.ts";
import { tabStorage, useStored } from "../../platform/storage.ts";

export const practising = new Cell(false);

/** The number of the lesson that this tab has stepped out of. */
export const useSteppedOut = () =>
  useStored(tabStorage, `stepped-out.${useParty().view.party.code}`, 0);

/** Starts the lesson, or leads back into one. */
export function LessonButton() {
  const { lesson, can } = useParty().view;
  const [, stepOut] = useSteppedOut();
  if (lesson) {
    return <Button look="primary" onClick={() => stepOut(0)}>{say.lessons_rejoin}</Button>;
  }
  if (!can.teach) return null;
  return <ActButton icon={mdiSchool} action={{ do: "teach" }}>{say.lessons_teach}</ActButton>;
}

export function PracticeButton() {
  return (
    <Button icon={mdiGestureTap} onClick={() => practising.set(true)}>{say.lessons_try}</Button>
  );
}
