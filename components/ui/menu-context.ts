import type { Item } from '@radix-ui/react-dropdown-menu';
import { createContext } from 'react';

/** Radix's item, handed down by the open menu so that the page can list its commands without importing Radix. */
export const ItemComponent = createContext<typeof Item | null>(null);
