import { useParty } from "../../../platform/party.ts";

export function Script() {
  const lines = useParty().view.table?.kit?.script;
  return <ol class="steps script">{lines?.map((line) => <li key={line}>{line}</li>)}</ol>;
}
