import "../../styles/round.css";

export { Call } from "./Call.tsx";
export { HeldAnswer } from "./HeldAnswer.tsx";
export { Menu } from "./Menu.tsx";
export { Move } from "./Move.tsx";
export { PowerSheet } from "./PowerSheet.tsx";
export { Prompt } from "./Prompt.tsx";
export { RoomBar } from "./RoomBar.tsx";
export { Roster } from "./Roster.tsx";
export { Seen } from "./Seen.tsx";
export { ShowSheet } from "./ShowSheet.tsx";
export { Situation } from "./Situation.tsx";
