import { useContext } from "preact/hooks";
import * as say from "words";
import { PartyContext } from "../../platform/party.ts";
import type { Page } from "../../protocol.gen.ts";
import "../../styles/lesson/pages.css";
import { Kinds } from "./Kinds.tsx";
import { Picture } from "./Picture.tsx";

export function LessonPage({ page, eyebrow }: { page: Page; eyebrow?: string }) {
  const { picture, title, lines = [], kinds, pictured = [] } = page;
  const cards = useContext(PartyContext)?.cards;
  const captions = cards
    ? pictured.map((id) => cards[id]?.name)
    : [say.lessons_president, say.lessons_bomber];
  return (
    <div class="lesson" key={[title, eyebrow].join()}>
      <Picture of={picture} captions={captions} />
      <div class="lesson-words">
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h3>{title}</h3>
        {lines.map((line) => <p key={line}>{line}</p>)}
        {kinds?.length ? <Kinds kinds={kinds} /> : null}
      </div>
    </div>
  );
}
