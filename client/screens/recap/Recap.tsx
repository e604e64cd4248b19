import { mdiClose } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { explain } from "../../platform/api.ts";
import "../../styles/recap.css";
import { InWords } from "./InWords.tsx";
import { LookingBack } from "./LookingBack.tsx";
import { Paths } from "./Paths.tsx";
import { stagesOf } from "./stages.ts";
import type { Story } from "./story.ts";
import { Timeline } from "./Timeline.tsx";

const TABS = { picture: say.recap_screen_picture, steps: say.recap_screen_steps };
type Tab = keyof typeof TABS;

function Pages({ story, children }: { story: Story; children?: ComponentChildren }) {
  const [tab, setTab] = useState<Tab>("picture");
  const [moment, setMoment] = useState(story.moments[0]);
  const stages = stagesOf(story);
  const decisive = story.moments.find((moment) => moment.decisive);
  function showTurningPoint() {
    setMoment(decisive!);
    setTab("steps");
  }
  return (
    <>
      <div class="recap-tabs">
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tab}
            onClick={() => setTab(name)}
          >
            {TABS[name]}
          </button>
        ))}
      </div>
      {tab === "steps"
        ? <Timeline story={story} moment={moment} onMoment={setMoment} />
        : (
          <div class="scrolls">
            <div class="recap-overview">
              <div class="stack">
                <Paths story={story} stages={stages} />
                <InWords story={story} stages={stages} />
              </div>
              <div class="stack wide">
                {decisive
                  ? (
                    <section class="caption decisive">
                      <h3>{say.recap_screen_turning_point_in({ round: decisive.round })}</h3>
                      <p>{decisive.text}</p>
                      <b>{story.turning_point}</b>
                      <Button onClick={showTurningPoint}>{say.recap_screen_see_it_happen}</Button>
                    </section>
                  )
                  : <p class="caption">{story.turning_point}</p>}
                {children}
              </div>
            </div>
          </div>
        )}
    </>
  );
}

interface HeadProps {
  id: string;
  note?: string;
  onClose(): void;
  children: string;
}

export function Head({ id, note, onClose, children }: HeadProps) {
  return (
    <div class="recap-head">
      <h2 id={id}>{children} {note && <small>{note}</small>}</h2>
      <IconButton path={mdiClose} label={say.recap_screen_close} onClick={onClose} />
    </div>
  );
}

export function Waiting({ failure, onRetry }: { failure?: string; onRetry(): void }) {
  return (
    <div class="stack recap-wait">
      <p role="status" class={failure ? "problem" : "centred hint"}>
        {failure ?? say.recap_screen_loading}
      </p>
      {failure && <Button onClick={onRetry}>{say.recap_screen_try_again}</Button>}
    </div>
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
    <LookingBack class="recap" onClose={onClose}>
      {(titleId) => (
        <>
          <Head id={titleId} note={story?.verdict.headline} onClose={onClose}>
            {say.recap_screen_title}
          </Head>
          {news}
          {story
            ? <Pages story={story}>{children}</Pages>
            : <Waiting failure={failure} onRetry={() => setFailure(undefined)} />}
        </>
      )}
    </LookingBack>
  );
}
