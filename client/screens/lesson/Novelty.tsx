import { useEffect, useRef, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { listing } from "../../platform/language.ts";
import { useParty } from "../../platform/party.ts";
import { useProgress } from "../../platform/progress.ts";
import type { Novelty } from "../../protocol.gen.ts";
import { Kinds } from "./Kinds.tsx";

const EACH_SHOWN_FOR_MS = 7_000;

const titleOf = ({ kinds, rules }: Novelty) =>
  kinds || rules ? say.lessons_new : say.lessons_changed;

function Changes({ novelty: { kinds, rules, left, lifted } }: { novelty: Novelty }) {
  return (
    <>
      {kinds && <Kinds kinds={kinds} />}
      {rules?.map((rule) => <p class="memo" key={rule}>{rule}</p>)}
      {left && (
        <p class="departed">
          {say.lessons_left({ cards: listing(left.map((name) => <bdi key={name}>{name}</bdi>)) })}
        </p>
      )}
      {lifted?.map((rule) => <p class="departed" key={rule}>{say.lessons_lifted({ rule })}</p>)}
    </>
  );
}

export function NoveltyPanel({ novelty }: { novelty: Novelty }) {
  const title = titleOf(novelty);
  return (
    <section class="novelty stack" aria-label={title}>
      <h2>{title}</h2>
      <Changes novelty={novelty} />
    </section>
  );
}

/** Nobody scrolls a room screen, so it shows one change at a time. Focus or a pointer holds it. */
export function NoveltyInTurn({ novelty }: { novelty: Novelty }) {
  const { kinds = [], rules = [], left, lifted = [] } = novelty;
  const changes: Novelty[] = [
    ...kinds.map((kind) => ({ kinds: [kind] })),
    ...rules.map((rule) => ({ rules: [rule] })),
    ...left ? [{ left }] : [],
    ...lifted.map((rule) => ({ lifted: [rule] })),
  ];
  const [turns, setTurns] = useState(0);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const turn = () => panel.current?.matches(":hover, :focus") || setTurns((turns) => turns + 1);
    const timer = setInterval(turn, EACH_SHOWN_FOR_MS);
    return () => clearInterval(timer);
  }, []);
  const [title, now] = [titleOf(novelty), turns % changes.length];
  return (
    <section class="novelty in-turn" aria-label={title} tabIndex={0} ref={panel}>
      <h2>
        {title}{" "}
        {changes.length > 1 && (
          <small>{say.lessons_step({ step: now + 1, steps: changes.length })}</small>
        )}
      </h2>
      {changes.map((change, at) => (
        <div key={at} class={at === now ? "" : "out-of-turn"}>
          <Changes novelty={change} />
        </div>
      ))}
    </section>
  );
}

/** Once at each deal, which may come straight from the results. It stands before “Start”. */
export function NoveltySheet({ novelty }: { novelty: Novelty }) {
  const { view: { can, table }, hosting, live, act } = useParty();
  const [read, markRead] = useProgress("novelty");
  // Again after a reload or an outage, in case the host never heard.
  useEffect(() => {
    if (read && live && !table && !hosting) act({ do: "read_novelty" });
  }, [read, live, hosting]);
  if (read) return null;
  return (
    <Sheet title={titleOf(novelty)} onClose={() => markRead(1)}>
      <Changes novelty={novelty} />
      {can.begin && table && <p class="hint">{say.lessons_read_it_out}</p>}
      <Button look="primary" onClick={() => markRead(1)}>{say.lessons_done}</Button>
    </Sheet>
  );
}
