import * as say from "words";
import type { CardInfo } from "../protocol.gen.ts";
import { Icon } from "./Icon.tsx";

export type Colour = CardInfo["colour"];

export const SYMBOLS: Record<Colour, string> = {
  blue: "M12 1l3.2 7.3 7.8.7-5.9 5.3 1.7 7.7-6.8-4-6.8 4 1.7-7.7L1 9l7.8-.7z",
  red: "M12 2l11 19H1z",
  grey: "M12 2a10 10 0 100 20 10 10 0 000-20z",
  green: "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
  black: "M3 3h18v18H3z",
  unknown: "M12 1l11 11-11 11L1 12zm0 6l-5 5 5 5 5-5z",
};

export const isColour = (value: string): value is Colour => Object.keys(SYMBOLS).includes(value);

/** What an unmasked card is marked with: a Spy's true team, but black for a card that is black. */
export const sideOf = ({ colour, team }: CardInfo): Colour => colour === "black" ? colour : team;

/** A team's colour never stands alone: it has a word and a symbol too. */
export function ColourMark({ colour }: { colour: Colour }) {
  return (
    <span class={`colour-mark ${colour}`}>
      <Icon path={SYMBOLS[colour]} />
      {say.common_colour({ colour })}
    </span>
  );
}
