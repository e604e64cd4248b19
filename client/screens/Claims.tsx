import { useState } from "preact/hooks";
import { ActButton } from "../components/Button.tsx";
import { Name } from "../components/Name.tsx";
import { Sheet } from "../components/Sheet.tsx";
import { seatsLeft } from "../platform/identity.ts";
import { useParty } from "../platform/party.ts";

/** Offered where everyone waits for a host who is offline. */
export function AskToHost() {
  const { view: { party }, hosting } = useParty();
  if (hosting || !party.members[party.host].offline) return null;
  return <ActButton action={{ do: "claim_hosting" }}>Ask to host</ActButton>;
}

export function OwnClaim() {
  const { view, act } = useParty();
  const id = view.me.claim;
  const claim = id === undefined ? undefined : view.party.claims[id];
  if (id === undefined || !claim) return null;
  const takeBack = { do: "answer_claim", claim: id, approve: false } as const;
  const { code, host, members } = view.party;
  const hostIsOffline = members[host].offline;
  const needsHost = claim.kind === "seat"
    ? claim.player !== host && !seatsLeft(code)[host]
    : !hostIsOffline;
  return (
    <Sheet title="Waiting for approval" onClose={() => act(takeBack)}>
      <p>
        Show this number to {needsHost
          ? (
            <>
              the host, <Name of={host} />
            </>
          )
          : "another player"}. They will see the same one on their phone.
      </p>
      <p class="pin">{claim.pin}</p>
      {needsHost && hostIsOffline && (
        <p class="hint">The host is offline. If they have left, a player can ask to take over.</p>
      )}
      <ActButton action={takeBack}>Never mind</ActButton>
    </Sheet>
  );
}

export function ClaimToAnswer() {
  const { view } = useParty();
  const [ignored, setIgnored] = useState<number[]>([]);
  const id = view.me.approves?.find((id) => !ignored.includes(id));
  const claim = id === undefined ? undefined : view.party.claims[id];
  if (id === undefined || !claim) return null;
  const name = <Name of={claim.player} />;
  return (
    <Sheet
      key={id}
      title={claim.kind === "seat" ? <>Is this {name}?</> : <>{name} asks to host</>}
      onClose={() => setIgnored([...ignored, id])}
    >
      {claim.kind === "seat" && <p>Another device asks for {name}'s seat and card.</p>}
      <p>Approve only if {name} shows you this number.</p>
      <p class="pin">{claim.pin}</p>
      <div class="row">
        <ActButton action={{ do: "answer_claim", claim: id, approve: false }}>Deny</ActButton>
        <ActButton look="primary" action={{ do: "answer_claim", claim: id, approve: true }}>
          Approve
        </ActButton>
      </div>
    </Sheet>
  );
}
