import { mdiClose, mdiEye } from "@mdi/js";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import * as say from "words";
import { ActButton, OfferButton } from "../../components/Button.tsx";
import { Hold } from "../../components/Hold.tsx";
import { Icon, IconButton } from "../../components/Icon.tsx";
import { Name, Names } from "../../components/Name.tsx";
import { News } from "../../components/News.tsx";
import { waitingBehind } from "../../components/Sheet.tsx";
import { possible, ROOMS, useParty } from "../../platform/party.ts";
import { chime } from "../../platform/sound.ts";
import type { GameView } from "../../protocol.gen.ts";
import { AwaitedName } from "../lending/AwaitedName.tsx";
import { LendButton } from "../lending/LendButton.tsx";
import type { Draft } from "./draft.ts";
import { Eyes } from "./eyes.ts";
import type { Awaiting } from "./awaiting.ts";
import { type Unread, useAskers } from "./inbox.ts";
import { Learned } from "./Learned.tsx";
import { Panel } from "./Panel.tsx";
import { Request } from "./Request.tsx";
import { SendButton } from "./RoomBar.tsx";
import { StepIn } from "./StepIn.tsx";
import { Waiting } from "./Waiting.tsx";

function HoldToSee({ unread }: { unread: Unread }) {
  return (
    <Hold
      class="button primary"
      title={say.game_eyes_only}
      shortcut="V"
      face={
        <>
          <Icon path={mdiEye} />
          {say.game_hold_to_see}
        </>
      }
      onSeen={unread.peeked}
    >
      <Learned notes={unread.notes} />
    </Hold>
  );
}

interface Props {
  game: GameView;
  draft: Draft;
  unread: Unread;
  awaiting: Awaiting;
}

interface NextThing {
  panel: VNode;
  calling?: string;
}

/** The one thing that most needs this player now. The order of the cases is their priority. */
function useNextThing({ game, draft, unread, awaiting }: Props): NextThing {
  const { view: { can, party, room, hand, yet_to_read: readers = [] }, me, nameOf, act, loan } =
    useParty();
  const [asker, ...laterAskers] = useAskers(hand);
  const mustSend = game.phase === "choosing" && possible(can.send);

  if (game.seats[me!]?.away) {
    return {
      panel: (
        <Panel key="away" urgent says={say.game_you_are_away}>
          <ActButton look="primary" action={{ do: "mark_back", player: me! }}>
            {say.game_i_am_back}
          </ActButton>
        </Panel>
      ),
    };
  }
  if (can.begin) {
    const question = party.remote ? say.game_everyone_ready : say.game_everyone_in_room;
    return {
      panel: (
        <Panel
          key="begin"
          says={readers.length
            ? say.lessons_yet_to_read({ count: readers.length, name: <Name of={readers[0]} /> })
            : question}
        >
          <ActButton look={readers.length ? "plain" : "primary"} action={{ do: "begin" }}>
            {say.game_start}
          </ActButton>
        </Panel>
      ),
    };
  }
  if (mustSend) {
    const says = draft.players.length
      ? say.game_send_across({ names: <Names of={draft.players} /> })
      : say.game_tick_to_send({ count: can.send!.count });
    return {
      calling: say.game_calling_hostages,
      panel: (
        <Panel key="send" urgent says={says}>
          <SendButton offer={can.send!} draft={draft} />
        </Panel>
      ),
    };
  }
  if (possible(can.take_lead) && room?.offer) {
    return {
      calling: say.game_calling_lead({ name: nameOf(room.offer.by) }),
      panel: (
        <Panel
          key="lead"
          urgent
          says={say.game_offers_you_lead({ name: <Name of={room.offer.by} /> })}
        >
          <ActButton action={{ do: "refuse_lead" }}>{say.game_refuse_lead}</ActButton>
          <ActButton look="primary" action={{ do: "take_lead" }}>{say.game_take_lead}</ActButton>
        </Panel>
      ),
    };
  }
  if (can.call) {
    return {
      calling: say.game_calling_call,
      panel: <Panel key="call" says={say.game_your_call} />,
    };
  }
  if (possible(can.pass_turn)) {
    return {
      calling: say.game_calling_turn,
      panel: (
        <Panel key="turn" urgent says={say.game_show_the_room}>
          <ActButton action={{ do: "pass" }}>{say.game_pass}</ActButton>
          <OfferButton
            discreet
            look="primary"
            offer={can.reveal_card_to_room}
            action={{ do: "reveal", player: null, what: "card" }}
          >
            {say.game_reveal}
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
              <b>{say.game_paused}</b> {game.waiting ?? say.game_who_can_resume}
            </>
          }
        >
          <OfferButton look="primary" offer={can.resume} action={{ do: "resume" }}>
            {say.game_resume}
          </OfferButton>
          <StepIn game={game} />
        </Panel>
      ),
    };
  }
  if (asker !== undefined) {
    return {
      calling: say.game_calling_share({ name: nameOf(asker) }),
      panel: (
        <Request
          key={`${asker} ${hand!.asked_by[asker].what}`}
          from={asker}
          invitation={hand!.asked_by[asker]}
          more={laterAskers.length}
          awaiting={awaiting}
        />
      ),
    };
  }
  if (hand?.asking) {
    const phoneless = party.members[hand.asking.player]?.no_phone;
    return {
      panel: (
        <Panel
          key="asking"
          says={
            <>
              {say.game_waiting_to_accept({ name: <AwaitedName of={hand.asking.player} /> })}{" "}
              {awaiting.held && !phoneless && say.game_keep_holding}
            </>
          }
        >
          <LendButton player={hand.asking.player} />
          {phoneless || loan
            ? (
              <IconButton
                path={mdiClose}
                label={say.game_withdraw}
                onClick={() => act({ do: "withdraw" })}
              />
            )
            : (
              <OfferButton discreet offer={can.withdraw} action={{ do: "withdraw" }}>
                {say.game_withdraw}
              </OfferButton>
            )}
        </Panel>
      ),
    };
  }
  if (unread.notes.length && game.phase === "round") {
    return {
      panel: (
        <Panel key="secret" says={<b>{say.game_eyes_only}</b>}>
          <HoldToSee unread={unread} />
          <IconButton path={mdiClose} label={say.game_dismiss} onClick={unread.dismiss} />
        </Panel>
      ),
    };
  }
  if (possible(can.send) && ROOMS.some((name) => game.ready[name])) {
    return {
      calling: say.game_calling_other_room,
      panel: (
        <Panel key="awaited" urgent says={say.game_other_room_waits({ count: can.send!.count })} />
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
export function Prompt({ children, ...props }: Props & { children: ComponentChildren }) {
  const { unread } = props;
  const { panel, calling } = useNextThing(props);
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
        <News>{children}</News>
        {secret && panel.key !== "secret" && <HoldToSee unread={unread} />}
      </div>
      <section class="prompt" aria-label={say.game_next} aria-live="polite">{panel}</section>
    </>
  );
}
