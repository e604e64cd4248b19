import { useContext, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { PartyContext } from "../../platform/party.ts";
import { LessonPage } from "./LessonPage.tsx";
import { BASIC_PAGES, useLesson } from "./pages.ts";

/** The lesson at one's own pace. */
export function HowToPlay({ onClose }: { onClose(): void }) {
  const [wanted, turnTo] = useState(1);
  const { lesson, trouble } = useLesson();
  const pages = useContext(PartyContext) ? lesson?.pages : BASIC_PAGES;
  const steps = pages?.length ?? 0;
  const step = Math.min(wanted, steps);
  return (
    <Sheet title={say.lessons_title} onClose={onClose}>
      <div aria-live="polite">
        {pages
          ? <LessonPage page={pages[step - 1]} eyebrow={say.lessons_step({ step, steps })} />
          : <p class="lesson hint">{trouble}</p>}
      </div>
      {pages && (
        <div class="row page-turners">
          <Button onClick={step > 1 ? () => turnTo(step - 1) : onClose}>{say.lessons_back}</Button>
          <Button look="primary" onClick={step < steps ? () => turnTo(step + 1) : onClose}>
            {step < steps ? say.lessons_next : say.lessons_done}
          </Button>
        </div>
      )}
    </Sheet>
  );
}
