import { mdiTranslate } from "@mdi/js";
import { useState } from "preact/hooks";
import * as say from "words";
import { Icon } from "../../components/Icon.tsx";
import { lazy } from "../../platform/lazy.tsx";
import { route } from "../../platform/route.ts";
import { saving } from "../../platform/site/engine.ts";
import type { OwnChoice } from "./LanguageSheet.tsx";

const LanguageSheet = lazy(async () => (await import("./LanguageSheet.tsx")).LanguageSheet);

interface Props {
  own?: OwnChoice;
  /** Small, at the head of a poster. */
  corner?: boolean;
}

/** Its icon is what someone goes by who cannot read the page. */
export function LanguageButton({ own, corner }: Props) {
  const [open, setOpen] = useState(false);
  // The change reloads the page, which a party that the site cannot save would not survive.
  if (ON_SITE && !own && route.value.code && saving.value !== "works") return null;
  return (
    <>
      <button
        type="button"
        class={`button language ${corner ? "quiet" : "plain"}`}
        onClick={() => setOpen(true)}
      >
        <Icon path={mdiTranslate} />
        <span>{own?.name ?? (corner ? say.languages_own_name : say.languages_title)}</span>
      </button>
      {open && <LanguageSheet own={own} onClose={() => setOpen(false)} />}
    </>
  );
}
