import { createContext, type ReactElement } from 'react';

/** Gives a card for each of the page's own patterns that matches a search. */
export const MyPatternsSearchContext = createContext<(query: string) => readonly ReactElement[]>(() => []);
