import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../../components/Icon.tsx";
import { SYMBOLS } from "../../../components/Marks.tsx";
import { useProgress } from "../../../platform/progress.ts";
import type { Verdict } from "../../../protocol.gen.ts";
import { Boom } from "../../ending/Boom.tsx";
import { useBannerColour } from "../../ending/Results.tsx";
import { announce } from "./announcements.ts";

/** Keeps its children back until the bomb has gone off, once a game. */
export function AfterTheBoom(props: { verdict: Verdict; children: ComponentChildren }) {
  const [booms, save] = useProgress("booms");
  const story = props.verdict.steps.join(" ");
  useEffect(() => {
    if (booms) announce(story);
  }, [booms, story]);
  if (booms) return <>{props.children}</>;
  return <Boom verdict={props.verdict} onDone={() => save(1)} />;
}

export function Outcome({ verdict }: { verdict: Verdict }) {
  const colour = useBannerColour(verdict);
  return (
    <>
      <div class={`banner ${colour}`}>
        <Icon path={SYMBOLS[colour]} />
        <h1>{verdict.title}</h1>
      </div>
      <ol class="steps">{verdict.steps.map((step) => <li key={step}>{step}</li>)}</ol>
    </>
  );
}
