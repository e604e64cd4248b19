import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../platform/api.ts";
import { notify } from "../platform/notice.ts";
import { useParty, whyNot } from "../platform/party.ts";
import type { Offer } from "../protocol.gen.ts";
import { Icon } from "./Icon.tsx";

interface Look {
  look?: "primary" | "plain" | "quiet";
  icon?: string;
  /** The key that presses it, where shortcuts are on. */
  shortcut?: string;
  children: ComponentChildren;
}

/** With a `why` it stays focusable, and a tap says why it does nothing. */
export function Button(props: Look & { why?: string; onClick?(): void }) {
  const { look = "plain", icon, shortcut, why, onClick, children } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      data-key={shortcut}
      aria-disabled={why ? true : undefined}
      onClick={why ? () => notify(why) : onClick}
    >
      {icon && <Icon path={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface Acting extends Look {
  action: Action;
  onDone?(): void;
}

export function ActButton({ action, onDone, ...look }: Acting & { why?: string }) {
  const { act } = useParty();
  const [busy, setBusy] = useState(false);
  async function send() {
    if (busy) return;
    setBusy(true);
    const done = await act(action);
    setBusy(false);
    if (done) onDone?.();
  }
  return <Button {...look} onClick={send} />;
}

interface Offered extends Acting {
  offer: Offer | undefined;
  target?: number;
  /** The reason may tell of a secret, so it is kept from onlookers until the button is tapped. */
  discreet?: boolean;
}

/** The button for something in `view.can`: absent without an offer, explained when impossible. */
export function OfferButton({ offer, target, discreet, children, ...acting }: Offered) {
  if (!offer) return null;
  const why = whyNot(offer, target);
  if (why && discreet) return <Button {...acting} onClick={() => notify(why)}>{children}</Button>;
  return (
    <ActButton {...acting} why={why}>
      {children}
      {why && <small>{why}</small>}
    </ActButton>
  );
}
