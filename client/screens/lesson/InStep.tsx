import { mdiClose, mdiPause, mdiPlay, mdiVolumeHigh } from "@mdi/js";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { IconButton } from "../../components/Icon.tsx";
import { Name } from "../../components/Name.tsx";
import { Dialog } from "../../components/Sheet.tsx";
import { useCell } from "../../platform/cell.ts";
import { possible, useParty } from "../../platform/party.ts";
import { muted } from "../../platform/sound.ts";
import { hasVoice, listsVoices, speak } from "../../platform/speech.ts";
import { tabStorage, useStored } from "../../platform/storage.ts";
import type { LessonView } from "../../protocol.gen.ts";
import { useSteppedOut } from "./buttons.tsx";
import { LessonPage } from "./LessonPage.tsx";
import { useReadingAloud } from "./reading.ts";

/** A seat can be open in two tabs, and only the one that was asked to reads. */
function useTeacher({ number, page, pages, reader }: LessonView) {
  const { view: { party, can }, me, act } = useParty();
  const [askedIn, markAsked] = useStored(tabStorage, `reading.${party.code}`, 0);
  const aloud = reader !== undefined && reader === me;
  const reads = aloud && askedIn === number && !!can.teach;
  const turnTo = (page: number) =>
    act(page > pages.length ? { do: "end_lesson" } : { do: "teach", page, aloud });
  const next = useRef(() => {});
  next.current = () => turnTo(page + 1);
  useReadingAloud(reads && pages[page - 1], () => next.current());
  function toggleReading() {
    // An iPhone speaks only once it has been asked to within a tap.
    if (!reads) speak("");
    markAsked(number);
    act({ do: "teach", page, aloud: !reads });
  }
  return { reads, turnTo, toggleReading };
}

function Controls(
  { lesson, teacher }: { lesson: LessonView; teacher: ReturnType<typeof useTeacher> },
) {
  const { page, pages } = lesson;
  const { reads, turnTo, toggleReading } = teacher;
  const silent = useCell(muted);
  const speaks = useCell(hasVoice) && !silent;
  return (
    <>
      <Button icon={reads ? mdiPause : speaks ? mdiVolumeHigh : mdiPlay} onClick={toggleReading}>
        {reads ? say.lessons_pause : speaks ? say.lessons_read_aloud : say.lessons_play}
      </Button>
      {reads && !hasVoice.value && listsVoices() && <p class="hint">{say.languages_no_voice}</p>}
      <div class="row">
        <Button
          why={page > 1 ? undefined : say.lessons_first_page}
          onClick={() => turnTo(page - 1)}
        >
          {say.lessons_back}
        </Button>
        <Button look="primary" onClick={() => turnTo(page + 1)}>
          {page < pages.length ? say.lessons_next : say.lessons_finish}
        </Button>
      </div>
    </>
  );
}

/** The lesson, on the page that the whole party is on. */
export function InStep({ lesson }: { lesson: LessonView }) {
  const { view: { party, can, table }, me, act } = useParty();
  const { number, page, pages } = lesson;
  const [steppedOutOf, stepOut] = useSteppedOut();
  const teacher = useTeacher(lesson);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void body.current?.scrollTo(0, 0), [page]);
  if (steppedOutOf === number) return null;
  const leave = () => can.end_lesson ? act({ do: "end_lesson" }) : stepOut(number);
  return (
    <Dialog class="full-screen in-step" onClose={() => stepOut(number)}>
      {(titleId) => (
        <>
          <div class="sheet-head">
            <h2 id={titleId} tabIndex={-1} autofocus>{say.lessons_title}</h2>
            <IconButton
              path={mdiClose}
              label={can.end_lesson ? say.lessons_end : say.lessons_step_out}
              onClick={leave}
            />
          </div>
          <div class="lesson-fuse" aria-hidden="true">
            {pages.map((_, at) => <i key={at} class={at < page ? "burnt" : ""} />)}
          </div>
          <div class="in-step-page scrolls" ref={body} tabIndex={0} aria-live="polite">
            <LessonPage
              page={pages[page - 1]}
              eyebrow={say.lessons_step({ step: page, steps: pages.length })}
            />
          </div>
          <div class="in-step-foot">
            {can.teach ? <Controls lesson={lesson} teacher={teacher} /> : (
              <p class="hint centred">
                {me === undefined && !table && possible(can.join)
                  ? say.lessons_join_with({ code: party.code })
                  : say.lessons_follows({ name: <Name of={party.host} /> })}
              </p>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}
