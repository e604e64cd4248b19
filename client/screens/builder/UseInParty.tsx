import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { explain, postAct, request } from "../../platform/api.ts";
import { randomId, recentParty, tokenFor } from "../../platform/identity.ts";
import { notify } from "../../platform/notice.ts";
import { navigate } from "../../platform/route.ts";
import { tonightsParty } from "../../platform/site/parties.ts";
import type { Choice, View, Whole } from "../../protocol.gen.ts";

/** The party that this device was last in, if it is still there and this device hosts it. */
export function useHostedParty(): View | undefined {
  const [view, setView] = useState<View>();
  useEffect(() => {
    const code = ON_SITE ? tonightsParty() : recentParty();
    if (!code) return;
    request<Whole>(`parties/${code}/view`, { token: tokenFor(code) }).then(
      ({ view }) => setView(view.me.id === view.party.host ? view : undefined),
      () => setView(undefined),
    );
  }, []);
  return view;
}

export function UseInParty({ view, choice }: { view: View; choice: Choice }) {
  const { code } = view.party;
  async function use() {
    try {
      const action = { do: "choose", choice } as const;
      const answer = await postAct(code, tokenFor(code), { t: "act", id: randomId(10), action });
      if (answer.t === "refused") notify(answer.reason);
      else navigate(`/${code}`, "replaceState");
    } catch (error) {
      notify(explain(error));
    }
  }
  const why = view.can.choose ? undefined : say.planning_party_is_playing;
  const label = ON_SITE ? say.planning_use_in_game : say.planning_use_in_party({ code });
  return <Button look="primary" why={why} onClick={use}>{label}</Button>;
}
