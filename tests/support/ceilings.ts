/**
 * Gzipped bytes. They are there to catch accidents, such as the library's catalogue in a first load, and so lie a
 * little above today's sizes. `language` is what a dictionary may add to the Life page.
 */
export const CEILINGS = { board: 160_000, element: 230_000, lifePage: 400_000, language: 80_000 };
