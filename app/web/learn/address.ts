// The fragment says what the page shows, so that Back, reloading and links all work, and no server sees a pupil's work.
import { useFragment } from '../shell/fragment.ts';

export const OVERVIEW = '#/';
export const TEACHING = '#/teach';

export const courseAddress = (id: string): string => `#/course/${id}`;

export const puzzleAddress = (seed: string): string => `#/puzzle/${seed}`;

/** A task of the lesson at that address. */
export const taskAddress = (lesson: string, index: number): string => `${lesson}/${index + 1}`;

export const linkTo = (address: string): string => `${location.origin}/learn${address}`;

/** The date where the user is, which is the seed of the day's puzzle. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A sentence's punctuation or a tracker's query may cling to a link, and would make a seed another puzzle's. */
const CLINGING = /(?:[.,;:!?)\]]|%20|%22|%3E)+$|[?&][\w-]+=.*/gi;

/** The parts of a fragment, such as `course` and `glider`. */
export const partsOf = (fragment: string): string[] =>
  fragment
    .replace(CLINGING, '')
    .replace(/^#(\/|%2F)?/i, '')
    .split(/\/|%2F/i);

export const useAddress = (): string[] => partsOf(useFragment());
