import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Action } from "../platform/api.ts";
import { notify } from "../platform/notice.ts";
import { useParty, whyNot } from "../platform/party.ts";
import type { Offer } from "../protocol.gen.ts";
import { Icon } from "./Icon.tsx";

interface Face {
  look?: "primary" | "plain" | "quiet";
  icon?: string;
  /** The key that presses it, where shortcuts are on. */
  shortcut?: string;
  children: ComponentChildren;
}

/** With a `why` it stays focusable, and a tap says why it does nothing. */
export function Button(props: Face & { why?: string; onClick?(): void }) {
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

interface Opening extends Face {
  opens(close: () => void): ComponentChildren;
}

export function SheetButton({ opens, ...face }: Opening) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...face} onClick={() => setOpen(true)} />
      {open && opens(() => setOpen(false))}
    </>
  );
}

export function FileButton({ onFile, ...face }: Face & { onFile(file: File): void }) {
  const field = useRef<HTMLInputElement>(null);
  function take() {
    const [file] = field.current!.files!;
    if (file) onFile(file);
    // Otherwise the same file, once mended, could not be picked again.
    field.current!.value = "";
  }
  // A file picker's `cancel` bubbles, and would close the dialog around it.
  const contain = { onCancel: (event: Event) => event.stopPropagation() };
  return (
    <>
      <Button {...face} onClick={() => field.current!.click()} />
      <input ref={field} type="file" hidden onChange={take} {...contain} />
    </>
  );
}

interface Acting extends Face {
  action: Action;
  onDone?(): void;
}

export function ActButton({ action, onDone, ...face }: Acting & { why?: string }) {
  const { act } = useParty();
  const [busy, setBusy] = useState(false);
  async function send() {
    if (busy) return;
    setBusy(true);
    const done = await act(action);
    setBusy(false);
    if (done) onDone?.();
  }
  return <Button {...face} onClick={send} />;
}

interface Offered extends Acting {
  offer: Offer | undefined;
  target?: number;
  /** The reason may tell of a secret, so it is kept from onlookers until the button is tapped. */
  discreet?: boolean;
  /** Small print, which gives way to the reason. */
  note?: string;
}

/** The button for something in `view.can`: absent without an offer, explained when impossible. */
export function OfferButton({ offer, target, discreet, note, children, ...acting }: Offered) {
  if (!offer) return null;
  const why = whyNot(offer, target);
  if (why && discreet) return <Button {...acting} onClick={() => notify(why)}>{children}</Button>;
  return (
    <ActButton {...acting} why={why}>
      {children}
      {(why ?? note) && <small>{why ?? note}</small>}
    </ActButton>
  );
}
