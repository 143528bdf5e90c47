/** Gzipped bytes. They are there to catch accidents, such as the library's catalogue in a first load. */
export const CEILINGS = { board: 100_000, element: 190_000, lifePage: 350_000 };
