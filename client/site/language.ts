/** A static host cannot choose a page by `Accept-Language`, so the English page does, first of all. */

import { deviceStorage } from "../platform/storage.ts";
import { languageFor } from "./matching.ts";

/** The page of each language, by its tag. */
declare const PAGES: Record<string, string>;

const chosen = new URLSearchParams(location.search).get("lang") ??
  deviceStorage.get<string>("language");
const best = languageFor(chosen ? [chosen] : navigator.languages, Object.keys(PAGES));
if (best !== "en") location.replace(PAGES[best] + location.search + location.hash);
