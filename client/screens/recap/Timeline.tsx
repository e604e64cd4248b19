import { mdiChevronLeft, mdiChevronRight, mdiFormatListBulleted } from "@mdi/js";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Icon } from "../../components/Icon.tsx";
import { rightToLeft } from "../../platform/language.ts";
import { numbered } from "../../platform/party.ts";
import type { Moment } from "../../protocol.gen.ts";
import { KIND_ICONS, MomentList } from "./MomentList.tsx";
import { Scene } from "./Scene.tsx";
import { chapterOf, type Story } from "./story.ts";

/** `everything`, `highlights`, or a player's id. */
type Filter = string;

function passes(moment: Moment, filter: Filter): boolean {
  if (filter === "everything" || ["deal", "ending"].includes(moment.kind)) return true;
  return !!(filter === "highlights" ? moment.highlight : moment.players?.includes(Number(filter)));
}

function useStepKeys(step: number, last: number, onStep: (step: number) => void) {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const right = rightToLeft() ? -1 : 1;
      const to =
        { ArrowLeft: step - right, ArrowRight: step + right, Home: 0, End: last }[event.key];
      const inField = (event.target as Element).matches("select, input, textarea");
      const taken = event.altKey || event.metaKey || inField;
      if (to === undefined || taken) return;
      event.preventDefault();
      onStep(to);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

interface Props {
  story: Story;
  moment: Moment;
  onMoment(moment: Moment): void;
}

export function Timeline({ story, moment, onMoment }: Props) {
  const [filter, setFilter] = useState<Filter>("everything");
  const [listing, setListing] = useState(false);
  const moments = useMemo(() => story.moments.filter((one) => passes(one, filter)), [filter]);
  const [step, last] = [Math.max(0, moments.indexOf(moment)), moments.length - 1];
  const place = say.recap_screen_place({ step: step + 1, steps: moments.length });
  const goTo = (step: number) => onMoment(moments[Math.max(0, Math.min(step, last))]);
  useStepKeys(step, last, goTo);
  function narrow(filter: Filter) {
    const earlier = story.moments.slice(0, story.moments.indexOf(moment) + 1);
    onMoment(earlier.reverse().find((one) => passes(one, filter))!);
    setFilter(filter);
  }
  function pick(step: number) {
    goTo(step);
    setListing(false);
  }
  return (
    <div class={`timeline ${listing ? "listing" : ""}`}>
      <div class="timeline-filter">
        <select
          aria-label={say.recap_screen_show}
          value={filter}
          onChange={(event) => narrow(event.currentTarget.value)}
        >
          <option value="everything">{say.recap_screen_everything}</option>
          <option value="highlights">{say.recap_screen_highlights}</option>
          <optgroup label={say.recap_screen_one_player}>
            {numbered(story.names).map(([id, name]) => <option key={id} value={id}>{name}</option>)}
          </optgroup>
        </select>
        <button type="button" aria-pressed={listing} onClick={() => setListing(!listing)}>
          <Icon path={mdiFormatListBulleted} /> {say.recap_screen_list}
        </button>
      </div>
      <Scene story={story} moment={moment} followed={Number(filter)} />
      <MomentList key={listing} moments={moments} step={step} onStep={pick} />
      <div
        class={`caption scrolls ${moment.decisive ? "decisive" : ""}`}
        role="status"
        tabIndex={0}
      >
        <p class="eyebrow">
          <Icon path={KIND_ICONS[moment.kind]} />
          {chapterOf(moment)}
          {moment.decisive && ` · ${say.recap_screen_turning_point}`}
          <span>{place}</span>
        </p>
        <p>{moment.text}</p>
        {moment.decisive && <b>{story.turning_point}</b>}
      </div>
      <div class="stepper onward">
        <Button icon={mdiChevronLeft} onClick={() => goTo(step - 1)}>
          {say.recap_screen_back}
        </Button>
        <input
          type="range"
          aria-label={say.recap_screen_moment}
          aria-valuetext={place}
          max={last}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <Button look="primary" icon={mdiChevronRight} onClick={() => goTo(step + 1)}>
          {say.recap_screen_next}
        </Button>
      </div>
    </div>
  );
}
