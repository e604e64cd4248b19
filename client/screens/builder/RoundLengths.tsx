import { useState } from "preact/hooks";
import * as say from "words";

interface Typed {
  minutes: string;
  seconds: string;
}

type Unit = keyof Typed;

const DIGITS: Record<Unit, number> = { minutes: 2, seconds: 4 };

/** Sixty seconds or more are the whole length: whoever types 90 wants a round of 90 seconds. */
const minutesIn = ({ minutes, seconds }: Typed) => Number(seconds) >= 60 ? "0" : minutes;

interface Props {
  round: number;
  length: number;
  onLength(length: number): void;
}

/** What is typed stays as it is until the field is left, and is then put in minutes and seconds. */
function RoundLength({ round, length, onLength }: Props) {
  const [typed, setTyped] = useState<Typed>();
  const fields = typed ?? { minutes: `${Math.floor(length / 60)}`, seconds: `${length % 60}` };
  const shown = { ...fields, minutes: minutesIn(fields) };
  function type(unit: Unit, field: HTMLInputElement) {
    field.value = field.value.replace(/\D/g, "");
    const next = { ...fields, [unit]: field.value };
    setTyped(next);
    onLength(Number(minutesIn(next)) * 60 + Number(next.seconds));
  }
  return (
    <li>
      <strong>{say.builder_round({ round })}</strong>
      {(["minutes", "seconds"] as const).map((unit) => (
        <label key={unit}>
          <input
            aria-label={say.builder_length({ round, unit })}
            inputmode="numeric"
            maxLength={DIGITS[unit]}
            value={shown[unit]}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => type(unit, event.currentTarget)}
            onKeyDown={(event) => event.key === "Enter" && setTyped(undefined)}
            onBlur={() => setTyped(undefined)}
          />
          {say.builder_unit({ unit })}
        </label>
      ))}
    </li>
  );
}

export function RoundLengths(props: { lengths: number[]; onLengths(lengths: number[]): void }) {
  const { lengths, onLengths } = props;
  return (
    <ol class="round-lengths">
      {lengths.map((length, index) => (
        <RoundLength
          key={index}
          round={index + 1}
          length={length}
          onLength={(length) => onLengths(lengths.map((old, i) => i === index ? length : old))}
        />
      ))}
    </ol>
  );
}
