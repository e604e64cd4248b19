import { useEffect, useState } from "preact/hooks";
import * as say from "words";
import { Sheet } from "../../components/Sheet.tsx";
import { LANGUAGE } from "../../platform/language.ts";
import { notify } from "../../platform/notice.ts";
import "../../styles/languages.css";
import { OFFERED } from "../../words/offered.ts";
import { fetchLanguage, reopenIn } from "./changing.ts";

/** A choice that takes the place of the device's. */
export interface OwnChoice {
  tag: string;
  name?: string;
  choose(tag: string): void;
}

const BY_NAME = [...OFFERED].sort((a, b) => a.name.localeCompare(b.name, "en"));

export function LanguageSheet({ own, onClose }: { own?: OwnChoice; onClose(): void }) {
  const current = own?.tag ?? LANGUAGE;
  const [coming, setComing] = useState<string>();
  useEffect(() => {
    if (!coming) return;
    let wanted = true;
    fetchLanguage(coming).then(() => wanted && reopenIn(coming), () => {
      if (!wanted) return;
      setComing(undefined);
      notify(say.languages_not_fetched);
    });
    return () => wanted = false;
  }, [coming]);

  function choose(tag: string) {
    if (!own && tag !== current) return setComing(tag);
    own?.choose(tag);
    onClose();
  }

  return (
    <Sheet title={say.languages_title} onClose={onClose}>
      {own && <p>{say.languages_for_this_look}</p>}
      <ul class="languages">
        {BY_NAME.map(({ tag, name }) => (
          <li key={tag}>
            <button
              type="button"
              lang={tag}
              aria-current={tag === (coming ?? current)}
              onClick={() => choose(tag)}
            >
              <bdi>{name}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <p class="hint">{say.languages_unchecked}</p>
    </Sheet>
  );
}
