const PREFIX = "tworooms.v1.";

/** Web storage that falls back on memory, since private modes and QR scanners may refuse it. */
function shelf(area: () => Storage) {
  const unsaved = new Map<string, unknown>();
  return {
    get<T>(key: string): T | undefined {
      if (unsaved.has(key)) return unsaved.get(key) as T;
      try {
        return JSON.parse(area().getItem(PREFIX + key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(key: string, value: unknown): void {
      try {
        area().setItem(PREFIX + key, JSON.stringify(value));
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const deviceStorage = shelf(() => localStorage);
export const tabStorage = shelf(() => sessionStorage);
