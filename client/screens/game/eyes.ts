import { createContext } from "preact";

/** Whether this player plays with eyes shut, and the way to the lesson that starts it. */
export const Eyes = createContext({ shut: false, teach() {} });
