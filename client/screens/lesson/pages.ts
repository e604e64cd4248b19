import { useContext, useEffect, useState } from "preact/hooks";
import * as say from "words";
import { explain, request } from "../../platform/api.ts";
import { PartyContext } from "../../platform/party.ts";
import type { Lesson, Page } from "../../protocol.gen.ts";

/** For someone who is in no party, and on a site whose engine may still be on its way. */
export const BASIC_PAGES: Page[] = [
  {
    picture: "teams",
    title: say.rules_page_teams,
    lines: [say.rules_teams, say.rules_principals({ edition: "standard" })],
  },
  { picture: "rooms", title: say.rules_page_rooms, lines: [say.rules_rooms] },
  {
    picture: "talk",
    title: say.rules_page_talk({ showing: "card" }),
    lines: [say.rules_talk, say.rules_share],
  },
  { picture: "leaders", title: say.rules_page_leaders, lines: [say.rules_leaders] },
  { picture: "exchange", title: say.rules_page_exchange, lines: [say.rules_exchange] },
  { picture: "victory", title: say.rules_page_victory, lines: [say.rules_basic_victory] },
];

/** The lesson for the party's deck. It is fetched again when that changes, and on reconnecting. */
export function useLesson(): { lesson?: Lesson; trouble?: string } {
  const party = useContext(PartyContext);
  const [fetched, setFetched] = useState<{ lesson?: Lesson; trouble?: string }>({});
  useEffect(() => {
    if (!party) return;
    let wanted = true;
    request<Lesson>(`parties/${party.view.party.code}/lesson`).then(
      (lesson) => wanted && setFetched({ lesson }),
      (error) => wanted && setFetched(({ lesson }) => ({ lesson, trouble: explain(error) })),
    );
    return () => wanted = false;
  }, [JSON.stringify(party?.view.plan), party?.live]);
  return fetched;
}
