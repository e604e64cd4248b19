import { mdiClose, mdiEye } from "@mdi/js";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { ActButton, OfferButton } from "../../components/Button.tsx";
import { Hold } from "../../components/Hold.tsx";
import { Icon, IconButton } from "../../components/Icon.tsx";
import { Name, Names } from "../../components/Name.tsx";
import { News } from "../../components/News.tsx";
import { waitingBehind } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";
import { chime } from "../../platform/sound.ts";
import type { GameView, Invitation } from "../../protocol.gen.ts";
import type { Draft } from "./draft.ts";
import { Eyes } from "./eyes.ts";
import { type Unread, useAskers, useUnread } from "./inbox.ts";
import { SendButton } from "./Roster.tsx";
import { Learned } from "./Secrets.tsx";
import { Situation } from "./Situation.tsx";
import { StepIn } from "./StepIn.tsx";
import { Waiting } from "./Waiting.tsx";

function Panel(props: { says: ComponentChildren; urgent?: boolean; children?: ComponentChildren }) {
  return (
    <div class={`panel ${props.urgent ? "urgent" : ""}`}>
      <p>{props.says}</p>
      {props.children}
    </div>
  );
}

function Request(
  { from, invitation, more }: { from: number; invitation: Invitation; more: number },
) {
  const { can } = useParty().view;
  return (
    <Panel
      urgent
      says={
        <>
          <b>
            <Name of={from} />
          </b>{" "}
          asks to share {invitation.what}s{more > 0 && ` (+${more})`}
        </>
      }
    >
      <OfferButton
        discreet
        shortcut="N"
        offer={can.decline}
        action={{ do: "decline", player: from }}
      >
        Decline
      </OfferButton>
      <OfferButton
        discreet
        look="primary"
        shortcut="Y"
        offer={invitation}
        action={{ do: "accept", player: from }}
      >
        Accept
      </OfferButton>
    </Panel>
  );
}

function HoldToSee({ unread }: { unread: Unread }) {
  return (
    <Hold
      class="button primary"
      title="For your eyes only"
      shortcut="V"
      face={
        <>
          <Icon path={mdiEye} />Hold to see
        </>
      }
      onSeen={unread.peeked}
    >
      <Learned notes={unread.notes} />
    </Hold>
  );
}

interface NextThing {
  panel: VNode;
  calling?: string;
}

/** The one thing that most needs this player now. The order of the cases is their priority. */
function useNextThing(game: GameView, draft: Draft, unread: Unread): NextThing {
  const { view: { can, party, room, hand }, me, nameOf } = useParty();
  const [asker, ...laterAskers] = useAskers(hand);
  const mustSend = game.phase === "choosing" && can.send && !can.send.why;

  if (game.seats[me!]?.away) {
    return {
      panel: (
        <Panel key="away" urgent says="You are marked as away.">
          <ActButton look="primary" action={{ do: "mark_back", player: me! }}>I'm back</ActButton>
        </Panel>
      ),
    };
  }
  if (can.begin) {
    return {
      panel: (
        <Panel
          key="begin"
          says={party.remote ? "Is everyone ready?" : "Is everyone in their room?"}
        >
          <ActButton look="primary" action={{ do: "begin" }}>Start the game</ActButton>
        </Panel>
      ),
    };
  }
  if (mustSend) {
    const says = draft.players.length
      ? (
        <>
          Send{" "}
          <b>
            <Names of={draft.players} />
          </b>{" "}
          across?
        </>
      )
      : `Tick ${can.send!.count} to send across.`;
    return {
      calling: "Your room is waiting for your hostages",
      panel: (
        <Panel key="send" urgent says={says}>
          <SendButton offer={can.send!} draft={draft} />
        </Panel>
      ),
    };
  }
  if (can.take_lead && !can.take_lead.why && room?.offer) {
    return {
      calling: `${nameOf(room.offer.by)} offers you the lead`,
      panel: (
        <Panel
          key="lead"
          urgent
          says={
            <>
              <b>
                <Name of={room.offer.by} />
              </b>{" "}
              offers you the lead
            </>
          }
        >
          <ActButton action={{ do: "refuse_lead" }}>Refuse</ActButton>
          <ActButton look="primary" action={{ do: "take_lead" }}>Take it</ActButton>
        </Panel>
      ),
    };
  }
  if (can.call) {
    return {
      calling: "Everyone is waiting for your call",
      panel: <Panel key="call" says="Everyone is waiting for your call." />,
    };
  }
  if (can.pass_turn && !can.pass_turn.why) {
    return {
      calling: "It is your turn",
      panel: (
        <Panel key="turn" urgent says="Show the room your card?">
          <ActButton action={{ do: "pass" }}>Pass</ActButton>
          <OfferButton
            discreet
            look="primary"
            offer={can.reveal_card_to_room}
            action={{ do: "reveal", player: null, what: "card" }}
          >
            Reveal
          </OfferButton>
        </Panel>
      ),
    };
  }
  if (game.paused) {
    return {
      panel: (
        <Panel
          key="paused"
          says={
            <>
              <b>Paused.</b> {game.waiting ?? "The host or a leader can resume."}
            </>
          }
        >
          <OfferButton look="primary" offer={can.resume} action={{ do: "resume" }}>
            Resume
          </OfferButton>
        </Panel>
      ),
    };
  }
  if (asker !== undefined) {
    return {
      calling: `${nameOf(asker)} asks to share`,
      panel: (
        <Request
          key={`${asker} ${hand!.asked_by[asker].what}`}
          from={asker}
          invitation={hand!.asked_by[asker]}
          more={laterAskers.length}
        />
      ),
    };
  }
  if (hand?.asking) {
    return {
      panel: (
        <Panel
          key="asking"
          says={
            <>
              Waiting for{" "}
              <b>
                <Name of={hand.asking.player} />
              </b>{" "}
              to accept.
            </>
          }
        >
          <OfferButton discreet offer={can.withdraw} action={{ do: "withdraw" }}>
            Withdraw
          </OfferButton>
        </Panel>
      ),
    };
  }
  if (unread.notes.length && game.phase === "round") {
    return {
      panel: (
        <Panel key="secret" says={<b>For your eyes only</b>}>
          <HoldToSee unread={unread} />
          <IconButton path={mdiClose} label="Dismiss" onClick={unread.dismiss} />
        </Panel>
      ),
    };
  }
  return {
    panel: (
      <Panel key="waiting" says={<Waiting game={game} />}>
        <StepIn game={game} />
      </Panel>
    ),
  };
}

/** The news and the next thing to do. A new secret waits beside the news if the panel is busy. */
export function Prompt({ game, draft }: { game: GameView; draft: Draft }) {
  const unread = useUnread(useParty().view.hand, game);
  const { panel, calling } = useNextThing(game, draft, unread);
  const eyes = useContext(Eyes);
  const secret = unread.notes.length > 0;
  useEffect(() => {
    if (calling && !eyes.shut) chime();
    waitingBehind.set(calling);
    return () => waitingBehind.set(undefined);
  }, [calling]);
  return (
    <>
      <div class="news-row">
        <News>
          <Situation game={game} />
        </News>
        {secret && panel.key !== "secret" && <HoldToSee unread={unread} />}
      </div>
      <section class="prompt" aria-label="Next" aria-live="polite">{panel}</section>
    </>
  );
}
