import { mdiClose } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import * as say from "words";
import { Cell, useCell } from "../platform/cell.ts";
import { dialogs } from "../platform/history.ts";
import { clearOfClock, covers } from "../platform/layout.ts";
import { holdUp, notice } from "../platform/notice.ts";
import { IconButton } from "./Icon.tsx";

/** Something that waits behind an open sheet, and must not be missed because of it. */
export const waitingBehind = new Cell<string | undefined>(undefined);

/** A modal dialog hides the rest of the page, so the topmost one carries the notice. */
export function Notice({ within }: { within?: string }) {
  const text = useCell(notice);
  const onTop = useCell(dialogs).at(-1)?.id === within;
  const cause = useCell(holdUp);
  return (
    <div role="alert">
      {onTop && (cause || text) && (
        <div class="notices" ref={clearOfClock}>
          {cause && <p class="reconnecting">{cause}</p>}
          {text && <p class="notice">{text}</p>}
        </div>
      )}
    </div>
  );
}

/** A browser lets a page refuse only one Escape in a row, and then closes dialogs unasked. */
function reopen() {
  for (const { element } of dialogs.value) if (!element.open) element.showModal();
}

interface DialogProps {
  class: string;
  /** Without it, the dialog stays up until it is no longer rendered. */
  onClose?(): void;
  /** Leaves the rest of the page in use. */
  modeless?: boolean;
  children(titleId: string): ComponentChildren;
}

export function Dialog({ class: look, onClose, modeless, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current!;
    if (modeless) element.show();
    else element.showModal();
    dialogs.set([...dialogs.value, { id, element, dismiss: () => latest.current?.() }]);
    return () => {
      element.close();
      dialogs.set(dialogs.value.filter((other) => other.element !== element));
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={look}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        if (dialogs.value.at(-1)?.id === id) onClose?.();
      }}
      onKeyDown={({ key }) => modeless && key === "Escape" && onClose?.()}
      onClose={reopen}
      onClick={(event) => {
        const box = event.currentTarget.getBoundingClientRect();
        if (event.target === dialog.current && !covers(box, event)) onClose?.();
      }}
    >
      {children(id)}
      <Notice within={id} />
    </dialog>
  );
}

interface SheetProps {
  title: ComponentChildren;
  onClose?(): void;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, children }: SheetProps) {
  const waiting = useCell(waitingBehind);
  return (
    <Dialog class="sheet" onClose={onClose}>
      {(titleId) => (
        <>
          <div class="sheet-head">
            <h2 id={titleId}>{title}</h2>
            {onClose && <IconButton path={mdiClose} label={say.common_close} onClick={onClose} />}
          </div>
          <div class="sheet-body scrolls" tabIndex={0}>
            <div class="stack">{children}</div>
          </div>
          {waiting && onClose && (
            <button type="button" class="notice urgent" onClick={onClose}>{waiting}</button>
          )}
        </>
      )}
    </Dialog>
  );
}
