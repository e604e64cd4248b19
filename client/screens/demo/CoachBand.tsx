import { mdiClose } from "@mdi/js";
import type { ComponentChildren } from "preact";
import * as say from "words";
import { Avatar } from "../../components/Avatar.tsx";
import { IconButton } from "../../components/Icon.tsx";
import "../../styles/coach.css";
import type { Tip } from "./lessons.ts";

interface Props {
  tip: Tip;
  dismiss: string;
  onDismiss(): void;
  children?: ComponentChildren;
}

/** A band above the game. It takes its own room, so that it covers nothing. */
export function CoachBand({ tip, dismiss, onDismiss, children }: Props) {
  return (
    <aside class="coach" aria-label={say.coach_title} data-at={tip.at}>
      <Avatar />
      <div role="status">
        <p key={tip.text}>{tip.text}</p>
      </div>
      <IconButton path={mdiClose} label={dismiss} onClick={onDismiss} />
      {children}
    </aside>
  );
}
