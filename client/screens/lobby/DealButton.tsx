import { useState } from "preact/hooks";
import { ActButton, Button } from "../../components/Button.tsx";
import { lazy } from "../../platform/lazy.tsx";
import { numbered, useParty } from "../../platform/party.ts";

const AbsenteesSheet = lazy(async () => (await import("./sheets.ts")).AbsenteesSheet);

interface Props {
  stepUp?: true;
  look?: "primary" | "plain";
  children: string;
}

/** Deals at once, unless someone who would get a card is offline. */
export function DealButton({ stepUp, look = "primary", children }: Props) {
  const { view: { party, can }, me } = useParty();
  const [asking, setAsking] = useState(false);
  const absent = numbered(party.members)
    .filter(([player, { offline, sits_out }]) => offline && !sits_out && player !== me)
    .map(([player]) => player);
  const face = { look, why: (stepUp ? can.step_up : can.deal)?.why, children };
  const deal = { do: "deal", step_up: stepUp } as const;
  return (
    <>
      {absent.length
        ? <Button {...face} onClick={() => setAsking(true)} />
        : <ActButton {...face} action={deal} />}
      {asking && <AbsenteesSheet absent={absent} deal={deal} onClose={() => setAsking(false)} />}
    </>
  );
}
