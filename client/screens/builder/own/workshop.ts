import { createContext } from "preact";
import type { OwnCard } from "../../../protocol.gen.ts";
import type { Editor } from "../editor.ts";
import type { Described } from "./described.ts";

/** How a part of the builder reaches the card editor. */
export const Workshop = createContext<{
  editor: Editor;
  unfit: Described["unfit"];
  edit(card: OwnCard): void;
}>(undefined!);
