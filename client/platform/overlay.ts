import type { ComponentChildren } from "preact";
import { Cell } from "./cell.ts";

/** A dialog that stays open while the party goes on to its lobby or its next game. */
export const overlay = new Cell<ComponentChildren>(null);
