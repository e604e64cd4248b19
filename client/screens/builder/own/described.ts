/** Own cards as the builder lists and draws them, beside those of the catalogues. */

import { useMemo } from "preact/hooks";
import { explain } from "../../../platform/api.ts";
import type { Cards } from "../../../platform/party.ts";
import type { OwnCard } from "../../../protocol.gen.ts";
import type { Draft, Edition } from "../choice.ts";
import { withThoseNamed } from "../definitions/ownCard.ts";
import type { Editor } from "../editor.ts";
import type { Library } from "../library.ts";
import { checkCard, isFinal, useAnswer } from "./checks.ts";

export interface Described {
  cards: Cards;
  /** Those that cannot be played as they are, such as one that names a card of another edition. */
  unfit: { card: OwnCard; why: string }[];
}

const remembered = new Map<string, Described>();

async function describe(card: OwnCard, edition: Edition, known: OwnCard[]): Promise<Described> {
  const body = { card, choice: { settings: { edition }, own_cards: withThoseNamed(card, known) } };
  const key = JSON.stringify(body);
  const unfit = (why: string) => ({ cards: {}, unfit: [{ card, why }] });
  if (remembered.has(key)) return remembered.get(key)!;
  try {
    const { cards, problems: [problem] } = await checkCard(body);
    const byId = Object.fromEntries(cards.map((info) => [info.id, info]));
    remembered.set(key, problem ? unfit(problem.text) : { cards: byId, unfit: [] });
    return remembered.get(key)!;
  } catch (error) {
    if (isFinal(error)) return unfit(explain(error));
    throw error;
  }
}

const NOTHING: Described = { cards: {}, unfit: [] };

/** Each is asked about by itself, so that a faulty one hides no other. */
function useDescribed(own: OwnCard[], edition: Edition): Described {
  async function describeAll(): Promise<Described> {
    if (!own.length) return NOTHING;
    const each = await Promise.all(own.map((card) => describe(card, edition, own)));
    return {
      cards: Object.assign({}, ...each.map(({ cards }) => cards)),
      unfit: each.flatMap(({ unfit }) => unfit),
    };
  }
  return useAnswer([own, edition], describeAll).answer ?? NOTHING;
}

/** The cards of a playset's edition, with its own as it defines them. */
export function useCardsOf({ settings: { edition }, own_cards }: Draft, library: Library): Cards {
  const boxed = Object.entries(library.cards[edition]).filter(([, card]) => !card?.own);
  return { ...Object.fromEntries(boxed), ...useDescribed(own_cards, edition).cards };
}

/** The other edition gets only the deck's own cards, to tell which of them can come along. */
export function useOwnLibrary(boxed: Library, { draft, ownCards }: Editor) {
  const { edition } = draft.settings;
  const listed = (it: Edition) => it === edition ? ownCards : draft.own_cards;
  const standard = useDescribed(listed("standard"), "standard");
  const parlour = useDescribed(listed("parlour"), "parlour");
  const library = useMemo((): Library => ({
    ...boxed,
    cards: {
      standard: { ...boxed.cards.standard, ...standard.cards },
      parlour: { ...boxed.cards.parlour, ...parlour.cards },
    },
  }), [boxed, standard, parlour]);
  return { library, unfit: { standard, parlour }[edition].unfit };
}
