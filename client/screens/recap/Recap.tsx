import { mdiClose } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { Dialog } from "../../components/Sheet.tsx";
import { explain } from "../../platform/api.ts";
import "../../styles/recap.css";
import { InWords } from "./InWords.tsx";
import { Paths } from "./Paths.tsx";
import { stagesOf } from "./stages.ts";
import type { Story } from "./story.ts";
import { Timeline } from "./Timeline.tsx";

const TABS = ["The picture", "Step by step"] as const;

function Pages({ story, children }: { story: Story; children?: ComponentChildren }) {
  const [tab, setTab] = useState<typeof TABS[number]>("The picture");
  const [moment, setMoment] = useState(story.moments[0]);
  const stages = stagesOf(story);
  const decisive = story.moments.find((moment) => moment.decisive);
  function showTurningPoint() {
    setMoment(decisive!);
    setTab("Step by step");
  }
  return (
    <>
      <div class="recap-tabs">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tab}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {tab === "Step by step"
        ? <Timeline story={story} moment={moment} onMoment={setMoment} />
        : (
          <div class="recap-overview">
            <div class="stack">
              <Paths story={story} stages={stages} />
              <InWords story={story} stages={stages} />
            </div>
            <div class="stack wide">
              {decisive && (
                <section class="caption decisive">
                  <h3>The turning point, in round {decisive.round}</h3>
                  <p>{decisive.text}</p>
                  <b>{story.turning_point}</b>
                  <Button onClick={showTurningPoint}>See it happen</Button>
                </section>
              )}
              {children}
            </div>
          </div>
        )}
    </>
  );
}

interface Props {
  load(): Promise<Story>;
  onClose(): void;
  /** Stays in sight above whatever is being read. */
  news?: ComponentChildren;
  /** Follows the picture. */
  children?: ComponentChildren;
}

export function Recap({ load, onClose, news, children }: Props) {
  const [story, setStory] = useState<Story>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!failure) load().then(setStory, (error) => setFailure(explain(error)));
  }, [failure]);
  return (
    <Dialog class="recap" onClose={onClose}>
      {(titleId) => (
        <>
          <div class="recap-head">
            <h2 id={titleId}>
              The recap {story && <small>{story.verdict.headline}</small>}
            </h2>
            <IconButton path={mdiClose} label="Close" onClick={onClose} />
          </div>
          <div class="recap-news" role="alert">{news}</div>
          {story ? <Pages story={story}>{children}</Pages> : (
            <div class="stack recap-wait">
              <p role="status" class={failure ? "problem" : "centred hint"}>
                {failure ?? "Piecing it together…"}
              </p>
              {failure && <Button onClick={() => setFailure(undefined)}>Try again</Button>}
            </div>
          )}
        </>
      )}
    </Dialog>
  );
}
