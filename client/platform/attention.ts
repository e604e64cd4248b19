import { Cell } from "./cell.ts";

/** The title of what the player last looked at, where no view could tell. */
export const lookedAt = new Cell("");
