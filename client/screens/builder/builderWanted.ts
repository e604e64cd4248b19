import { Cell } from "../../platform/cell.ts";

/** The host left the results for the builder, which opens as soon as the lobby shows. */
export const builderWanted = new Cell(false);
