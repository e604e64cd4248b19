import { useEffect, useState } from "preact/hooks";
import { fetchLinks, qrAddress } from "../../platform/api.ts";
import { useParty } from "../../platform/party.ts";

/** The address at which other devices reach this party, as someone would type it. */
export function useAddress(): string {
  const { view: { party: { code } }, live } = useParty();
  const [link, setLink] = useState(`${location.origin}/${code}`);
  useEffect(() => {
    if (live) fetchLinks(code).then(({ links }) => setLink(links[0]), () => {});
  }, [live]);
  return link.replace(/^https?:\/\//, "");
}

export function Ticket({ eyebrow }: { eyebrow: string }) {
  const { code } = useParty().view.party;
  return (
    <div class="ticket">
      <img src={qrAddress(code, 0)} alt="QR code of this party" width={132} height={132} />
      <div>
        <p class="eyebrow">{eyebrow}</p>
        <p class="party-code">{code}</p>
        <p class="party-link">{useAddress()}</p>
      </div>
    </div>
  );
}
