import { mdiCellphone, mdiPrinter, mdiTelevision, mdiTimerOutline } from "@mdi/js";
import { Button } from "../components/Button.tsx";
import { explain, hostParty } from "../platform/api.ts";
import { notify } from "../platform/notice.ts";
import { navigate } from "../platform/route.ts";
import type { NewParty } from "../protocol.gen.ts";

function open(mode: NewParty["mode"], query = "") {
  hostParty([], mode).then(
    ({ code }) => navigate(`/${code}${query}`),
    (error) => notify(explain(error)),
  );
}

export function OtherWays({ onRoomScreen }: { onRoomScreen(): void }) {
  return (
    <nav class="other-ways" aria-label="With fewer phones">
      <Button icon={mdiCellphone} onClick={() => open("one_phone")}>One phone</Button>
      <Button icon={mdiTimerOutline} onClick={() => open("timer")}>Timer only</Button>
      <Button icon={mdiPrinter} onClick={() => open("timer", "?print")}>Print cards</Button>
      <Button icon={mdiTelevision} onClick={onRoomScreen}>Room screen</Button>
    </nav>
  );
}
