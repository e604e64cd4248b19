/** These screens share most of their parts and styles, so they travel in one chunk. */

import "../styles/game.css";
import "../styles/ending.css";
import "../styles/fewer-phones.css";

export { Paper } from "./paper/Paper.tsx";
export { Directions } from "./room-screen/Directions.tsx";
export { RoomScreen } from "./room-screen/RoomScreen.tsx";
