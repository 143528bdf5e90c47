import { useEffect } from 'react';
import {
  bestLanguage,
  loadLanguage,
  type Area,
  type LanguageCode,
  type LoadedLanguage,
} from '../domain/text/languages.ts';

/** Every area that some part of the page has needed so far, and when it arrives in the languages in use. */
const needed = new Map<Area, Promise<unknown>>();
const followers = new Set<() => Promise<void>>();

/** The chosen language, or else the browser's, with the areas needed so far. Undefined if it cannot be fetched. */
export const fetchLanguage = (chosen?: LanguageCode): Promise<LoadedLanguage | undefined> =>
  loadLanguage(bestLanguage(chosen ? [String(chosen)] : navigator.languages), [...needed.keys()]).catch(
    () => undefined,
  );

/** Calls `show` when the language arrives and whenever it gains an area, until the returned function is called. */
export function followLanguage(
  chosen: LanguageCode | undefined,
  show: (language: LoadedLanguage) => void,
): () => void {
  const refresh = async (): Promise<void> => {
    const asked = needed.size;
    const language = await fetchLanguage(chosen);
    // Whatever asked for another area meanwhile would be shown with gaps.
    if (needed.size > asked) return refresh();
    if (language && followers.has(refresh)) show(language);
  };
  followers.add(refresh);
  void refresh();
  return () => followers.delete(refresh);
}

/** Adds an area to the languages in use, and to any that is chosen later. It never fails. */
export async function needArea(area: Area): Promise<void> {
  if (!needed.has(area)) {
    // Listed first, because the followers read the list.
    needed.set(area, Promise.resolve());
    needed.set(area, Promise.all(Array.from(followers, (refresh) => refresh())));
  }
  await needed.get(area);
}

/** For a public component, which a host may show without the others. */
export const useArea = (area: Area): void => useEffect(() => void needArea(area), [area]);

/** Holds a lazy part back until its words have arrived too: `lazy(() => withArea('dialogs', import(…)))`. */
export const withArea = async <Part>(area: Area, part: Promise<Part>): Promise<Part> =>
  (await Promise.all([part, needArea(area)]))[0];
