import * as say from "words";
import { listing } from "../../platform/language.ts";
import { notify } from "../../platform/notice.ts";
import type { Choice } from "../../protocol.gen.ts";
import { spelledOut } from "./choice.ts";
import type { Editor } from "./editor.ts";
import { settingNames, switchedOn } from "./settings.ts";

/** A sentence for each way in which the settings differ. */
export function changedSettings(from: Choice, to: Choice): string[] {
  const [before, after] = [from, to].map((choice) => spelledOut(choice).settings);
  const was: Record<string, string> = settingNames(before);
  const [wereOn, areOn] = [before, after].map(switchedOn);
  const on = areOn.filter((name) => !wereOn.includes(name));
  const off = wereOn.filter((name) => !areOn.includes(name));
  return [
    ...Object.entries(settingNames(after))
      .filter(([setting, now]) => now !== was[setting])
      .map(([setting, now]) => say.planning_change({ setting: setting as "timing", now })),
    ...on.length ? [say.planning_turned_on({ options: listing(on, "commas") })] : [],
    ...off.length ? [say.planning_turned_off({ options: listing(off, "commas") })] : [],
    ...before.odd_card === after.odd_card ? [] : [say.planning_odd_card_changes],
  ];
}

/** Puts a playset's choice in place of the draft, and says what that does besides the cards. */
export function adopt(editor: Editor, choice: Choice): void {
  const changes = changedSettings(editor.draft, choice);
  editor.edit(() => spelledOut(choice));
  // It comes last, since an action clears the notice.
  notify(changes.join(" "));
}
