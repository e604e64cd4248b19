const SIMPLIFIED = /^zh(-(cn|sg)(-|$)|$)/;

/** The tag, and then each shorter one, as RFC 4647's lookup goes. */
const shortened = (tag: string) =>
  tag.split("-").map((_, i, parts) => parts.slice(0, parts.length - i).join("-"));

/** The best of `tags` for the wishes, or English, as the server's `language_for` chooses. */
export function languageFor(wishes: readonly string[], tags: string[]): string {
  const candidates = wishes.map((wish) => wish.toLowerCase().replaceAll("_", "-")).flatMap((
    wish,
  ) => [
    ...shortened(wish),
    ...SIMPLIFIED.test(wish) ? ["zh-hans"] : [],
    ...shortened(wish).includes("pt") ? ["pt-br"] : [],
  ]);
  return candidates.flatMap((wish) => tags.filter((tag) => tag.toLowerCase() === wish))[0] ?? "en";
}
