/** The tag, and then each shorter one, as RFC 4647's lookup goes. */
const shortened = (tag: string) =>
  tag.split("-").map((_, i, parts) => parts.slice(0, parts.length - i).join("-"));

/** The same for `pt` and `pt-BR`, or for `zh-CN` and `zh-Hans`, but not for `zh-TW`. */
function writing(tag: string): string {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return tag;
  }
}

/** The best of `tags` for the wishes, or English, as the server's `language_for` chooses. */
export function languageFor(wishes: readonly string[], tags: string[]): string {
  const fits = wishes.map((wish) => wish.toLowerCase().replace(/_/g, "-")).flatMap((wish) => [
    ...shortened(wish).flatMap((short) => tags.filter((tag) => tag.toLowerCase() === short)),
    ...tags.filter((tag) => writing(tag) === writing(wish)),
  ]);
  return fits[0] ?? "en";
}
