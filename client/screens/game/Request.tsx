import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import { Badge } from "../../components/Badge.tsx";
import { OfferButton } from "../../components/Button.tsx";
import { Name } from "../../components/Name.tsx";
import { follow } from "../../platform/finger.ts";
import { notify } from "../../platform/notice.ts";
import { useParty } from "../../platform/party.ts";
import type { Invitation } from "../../protocol.gen.ts";
import type { Awaiting } from "./awaiting.ts";
import { Panel } from "./Panel.tsx";

const HELD_AFTER_MS = 200;

interface Props {
  from: number;
  invitation: Invitation;
  awaiting: Awaiting;
}

/** A tap accepts. A finger that stays accepts and sees the answer, and one that drags does neither. */
function Accept({ from, invitation: { what, why }, awaiting }: Props) {
  const { act } = useParty();
  const latest = useRef(awaiting);
  latest.current = awaiting;
  const spent = useRef(false);
  // A press that outlasts its request must not accept that player's next one.
  useLayoutEffect(() => () => spent.current = true, []);

  async function accept() {
    if (why) return notify(why);
    if (spent.current) return;
    spent.current = true;
    if (!await act({ do: "accept", player: from, what })) spent.current = false;
  }

  function press(event: PointerEvent) {
    if (event.button) return;
    let decided = false;
    const finger = follow(event, {
      restMs: HELD_AFTER_MS,
      rested({ y }) {
        if (decided) return;
        decided = true;
        finger.claim();
        latest.current.hold(from, y);
        accept();
      },
      moved() {
        decided = true;
        finger.claim();
      },
      ended: awaiting.release,
    });
  }

  return (
    <button
      type="button"
      class="button primary accept"
      data-key="Y"
      onPointerDown={press}
      onClick={accept}
      onContextMenu={(event) => event.preventDefault()}
    >
      {say.game_accept}
      <small aria-hidden="true">{say.game_accept_hint}</small>
    </button>
  );
}

export function Request({ more, ...request }: Props & { more: number }) {
  const { can } = useParty().view;
  const { from, invitation: { what } } = request;
  return (
    <Panel
      urgent
      says={
        <>
          <Badge of={from} /> {say.game_asks_to_share({ name: <Name of={from} />, what, more })}
        </>
      }
    >
      <OfferButton
        discreet
        shortcut="N"
        offer={can.decline}
        action={{ do: "decline", player: from }}
      >
        {say.game_decline}
      </OfferButton>
      <Accept {...request} />
    </Panel>
  );
}
