import * as say from "words";
import { LessonPage } from "./LessonPage.tsx";
import { useLesson } from "./pages.ts";
import { PracticeButton } from "./buttons.tsx";
import { useParty } from "../../platform/party.ts";

/** For a latecomer. It lies in the page, so that there is nothing to dismiss. */
export function ShortForm() {
  const { game } = useParty().view;
  const { lesson } = useLesson();
  if (!lesson) return null;
  return (
    <section class="short-form stack">
      <h2 class="eyebrow">{say.lessons_just_arrived}</h2>
      <LessonPage page={lesson.short} />
      {game && <PracticeButton />}
    </section>
  );
}
