import * as say from "words";
import { Button } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useParty } from "../../platform/party.ts";
import "../../styles/changeover.css";

const USUAL_SECONDS = [0, 10, 15, 20, 30, 45, 60, 90, 120];

export function ChangeoverSheet({ onClose }: { onClose(): void }) {
  const { view: { party }, act } = useParty();
  const chosen = party.changeover ?? 0;
  const choices = [...new Set([...USUAL_SECONDS, chosen])].sort((a, b) => a - b);
  return (
    <Sheet title={say.changeover_title} onClose={onClose}>
      <p class="hint">{say.changeover_hint}</p>
      <label class="changeover-choice">
        {say.changeover_label}
        <select
          value={chosen}
          onChange={({ currentTarget: { value } }) =>
            act({ do: "set_changeover", seconds: Number(value) })}
        >
          {choices.map((seconds) => (
            <option key={seconds} value={seconds}>{say.changeover_choice({ seconds })}</option>
          ))}
        </select>
      </label>
      <Button look="primary" onClick={onClose}>{say.changeover_done}</Button>
    </Sheet>
  );
}
