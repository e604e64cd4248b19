import { useRef } from "preact/hooks";
import * as say from "words";
import { Button, SheetButton } from "../../components/Button.tsx";
import { Sheet } from "../../components/Sheet.tsx";
import { useLinks } from "../../platform/address.ts";
import { lazy } from "../../platform/lazy.tsx";
import { notify } from "../../platform/notice.ts";
import { folder } from "../../platform/site/place.ts";
import type { Playset } from "../../protocol.gen.ts";
import { download, linkTo } from "./playsetFile.ts";

const LinkCode = lazy(async () => (await import("./LinkCode.tsx")).LinkCode);

export function ShareSheet({ playset, onClose }: { playset: Playset; onClose(): void }) {
  const link = linkTo(playset, ON_SITE ? folder().slice(0, -1) : new URL(useLinks()[0]).origin);
  const field = useRef<HTMLInputElement>(null);
  const select = () => field.current!.setSelectionRange(0, link.length);

  // The old command works on plain HTTP, where there is no `navigator.clipboard`.
  function copy() {
    field.current!.focus();
    select();
    notify(document.execCommand("copy") ? say.builder_link_copied : say.builder_link_selected);
  }

  return (
    <Sheet title={say.builder_share_title} onClose={onClose}>
      <div class="field-row">
        <label>
          {say.builder_link}
          <input ref={field} value={link} readOnly onClick={select} />
        </label>
        <Button look="primary" onClick={copy}>{say.builder_copy_link}</Button>
      </div>
      {"share" in navigator && (
        <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>
          {say.builder_send_link}
        </Button>
      )}
      <p class="hint">
        {say.builder_link_hint}
      </p>
      <SheetButton
        opens={(close) => (
          <Sheet title={say.builder_scan} onClose={close}>
            <LinkCode link={link} />
          </Sheet>
        )}
      >
        {say.builder_show_qr}
      </SheetButton>
      <Button onClick={() => download(playset)}>{say.builder_export}</Button>
    </Sheet>
  );
}
