function expanded(tag: string): Intl.Locale | undefined {
  try {
    // Android writes `de_DE`, or `zh_CN_#Hans`.
    return new Intl.Locale(tag.replace(/_#.*/, "").replaceAll("_", "-")).maximize();
  } catch {
    return undefined;
  }
}

// Their voices are tagged as Chinese, but speak Cantonese.
const CANTONESE = ["zh-HK", "zh-MO"];

/**
 * Which of the voices' tags reads `language` best, if any reads it: one of a region that the
 * browser `prefers`, or else of the language's own.
 */
export function bestVoice(
  language: string,
  voices: readonly string[],
  prefers: readonly string[],
): string | undefined {
  const wanted = expanded(language)!;
  const speaking = (tags: readonly string[]) =>
    tags.flatMap((tag) => expanded(tag) ?? []).filter((each) => each.language === wanted.language)
      .map(({ language, region }) => `${language}-${region}`);
  const able = speaking(voices).filter((tag) => !CANTONESE.includes(tag));
  return speaking([...prefers, language]).find((tag) => able.includes(tag)) ?? able[0];
}
