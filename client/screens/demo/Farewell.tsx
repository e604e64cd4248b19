import { useState } from "preact/hooks";
import { ActButton, Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { explain, fetchLinks } from "../../platform/api.ts";
import { notify } from "../../platform/notice.ts";
import { useParty } from "../../platform/party.ts";
import { navigate } from "../../platform/route.ts";

const reachesPhones = (link: string) => !/^(localhost|127\.)/.test(new URL(link).hostname);

export function Farewell() {
  const { code } = useParty().view.party;
  const [explaining, setExplaining] = useState(false);
  function host() {
    fetchLinks(code).then(
      ({ links }) => links.some(reachesPhones) ? navigate("/") : setExplaining(true),
      (error) => notify(explain(error)),
    );
  }
  return (
    <div class="row">
      <ActButton action={{ do: "deal" }}>Play again</ActButton>
      <Button look="primary" onClick={host}>Host a real game</Button>
      {explaining && (
        <Sheet title="Host a real game" onClose={() => setExplaining(false)}>
          <p>This demo serves only your own computer, so your friends' phones can't reach it.</p>
          <p>
            Press Ctrl+C in its terminal, and run the same command without{" "}
            <b>demo</b>. It prints a QR code for everyone on your Wi-Fi.
          </p>
        </Sheet>
      )}
    </div>
  );
}
