/** An entry's text, or null where there is none. */
type Text = string | null;

/** Tells whether an entry has changed, without keeping a second copy of it. */
export function printOf(text: Text): string | undefined {
  if (text === null) return;
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return `${text.length}:${hash}`;
}

/**
 * Which way an entry should go, given the print of what both sides last `agreed` on. `theirs` is
 * undefined if the server never had it. No change is lost: if both changed, each keeps its own.
 */
export function direction(mine: Text, theirs: Text | undefined, agreed: string | undefined) {
  if (mine === (theirs ?? null)) return "same";
  if (theirs === undefined) return "send";
  if (printOf(mine) === agreed) return "take";
  if (printOf(theirs) === agreed || theirs === null) return "send";
  return mine === null ? "take" : "clash";
}
