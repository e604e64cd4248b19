import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { fetchLinks } from "../../platform/api.ts";
import { notify } from "../../platform/notice.ts";
import { useParty } from "../../platform/party.ts";
import type { Playset } from "../../protocol.gen.ts";
import { download, linkTo } from "./playsetFile.ts";

/** The address that guests use, since the host's own may be `localhost`. */
function useGuestsOrigin(): string {
  const { code } = useParty().view.party;
  const [link, setLink] = useState(location.href);
  useEffect(() => {
    fetchLinks(code).then(({ links }) => setLink(links[0] ?? link), () => {});
  }, []);
  return new URL(link).origin;
}

export function ShareSheet({ playset, onClose }: { playset: Playset; onClose(): void }) {
  const link = linkTo(playset, useGuestsOrigin());
  const field = useRef<HTMLInputElement>(null);
  const select = () => field.current!.setSelectionRange(0, link.length);

  // The old command works on plain HTTP, where there is no `navigator.clipboard`.
  function copy() {
    field.current!.focus();
    select();
    notify(document.execCommand("copy") ? "Link copied." : "The link is selected: copy it.");
  }

  return (
    <Sheet title="Share this playset" onClose={onClose}>
      <div class="field-row">
        <label>
          Link
          <input ref={field} value={link} readOnly onClick={select} />
        </label>
        <Button look="primary" onClick={copy}>Copy link</Button>
      </div>
      {"share" in navigator && (
        <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>Send link</Button>
      )}
      <p class="hint">
        The link holds the whole playset. Someone who runs their own game can paste it under Saved.
      </p>
      <Button onClick={() => download(playset)}>Export as a file</Button>
    </Sheet>
  );
}
