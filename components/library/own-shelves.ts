// What a page adds to the library from its own storage.
import { createContext, type ReactElement, type ReactNode } from 'react';

/** Gives a card for each pattern that matches a search. */
type CardSearch = (query: string) => readonly ReactElement[];

export const MyPatternsSearchContext = createContext<CardSearch>(() => []);

interface OwnShelf {
  readonly id: string;
  readonly title: string;
  /** How many patterns it has. */
  readonly size: number;
  readonly content: ReactNode;
  readonly search: (query: string, allowsSlips: boolean) => readonly ReactElement[];
}

export interface OwnShelves {
  readonly shelves: readonly OwnShelf[];
  /** The id of one that has just been added. The library turns to it. */
  readonly latest?: string;
}

export const OwnShelvesContext = createContext<OwnShelves>({ shelves: [] });
