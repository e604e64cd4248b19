import { type Action, explain, hostParty, request } from "../platform/api.ts";
import { shelfToken } from "../platform/identity.ts";
import { notify } from "../platform/notice.ts";
import { navigate } from "../platform/route.ts";
import type { NewParty } from "../protocol.gen.ts";
import { rememberedRoomNames } from "./rooms/remembered.ts";

/** A host who gives no name only hosts. */
export const joiningAs = (name: string): Action[] => name ? [{ do: "join", name }] : [];

/** Goes to a new party that this device hosts, or says why not. */
export async function host(steps: Action[], mode?: NewParty["mode"], query = "") {
  try {
    const names = rememberedRoomNames();
    const naming: Action[] = names ? [{ do: "name_rooms", names }] : [];
    const { code, refusal } = await hostParty([...steps, ...naming], mode);
    // The party needs no shelf, and the Saved tab says when there is none.
    if (!ON_SITE) request("shelf/claim", { token: shelfToken(), body: {} }).catch(() => {});
    navigate(`/${code}${query}`);
    if (refusal) notify(refusal);
  } catch (error) {
    notify(explain(error));
  }
}
