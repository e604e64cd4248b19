import { deviceStorage, useStored } from "../../../platform/storage.ts";
import type { OwnCard } from "../../../protocol.gen.ts";

const KEY = "unfinished-cards";

/** Cards as the editor last had them, until they are saved or thrown away. */
export function useUnfinished() {
  const [cards, setCards] = useStored<OwnCard[]>(deviceStorage, KEY, []);
  // Another tab may have begun a card since this one read them.
  const apartFrom = (id: string) =>
    (deviceStorage.get<OwnCard[]>(KEY) ?? []).filter((card) => card.id !== id);
  return {
    cards,
    keep: (card: OwnCard) => setCards([card, ...apartFrom(card.id)]),
    drop: ({ id }: OwnCard) => setCards(apartFrom(id)),
  };
}
