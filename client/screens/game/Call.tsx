import { useState } from "preact/hooks";
import { ActButton } from "../../components/Button.tsx";
import { ColourMark, isColour } from "../../components/Marks.tsx";
import { PlayerList } from "../../components/PlayerList.tsx";
import type { Answer, Offer } from "../../protocol.gen.ts";

export function Call({ offer: { text, answers = [] } }: { offer: Offer }) {
  const [chosen, setChosen] = useState<Answer>();
  const option = (option: Answer) => (
    <label class="option" key={option.answer}>
      <input
        type="radio"
        name="call"
        checked={chosen?.answer === option.answer}
        onChange={() => setChosen(option)}
      />
      {typeof option.answer === "string" && isColour(option.answer)
        ? <ColourMark colour={option.answer} />
        : <bdi>{option.label}</bdi>}
    </label>
  );
  const players = answers.map(({ answer }) => answer).filter((answer) =>
    typeof answer === "number"
  );
  return (
    <div class="stack call">
      <fieldset>
        <legend>
          <h2>{text}</h2>
        </legend>
        {players.length
          ? (
            <PlayerList players={players}>
              {(player) => option(answers.find(({ answer }) => answer === player)!)}
            </PlayerList>
          )
          : answers.map(option)}
      </fieldset>
      <ActButton
        look="primary"
        why={chosen ? undefined : "Choose an answer first."}
        action={{ do: "call", answer: chosen?.answer ?? "" }}
      >
        Make the call
      </ActButton>
    </div>
  );
}
