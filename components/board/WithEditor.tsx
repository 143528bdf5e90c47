import type { ReactNode } from 'react';
import * as editor from './editor.ts';
import { EditorContext } from './use-editor.ts';

/** Bundles the tools with a page, so that its board has them from the first picture on. */
export const WithEditor = ({ children }: { children: ReactNode }) => (
  <EditorContext.Provider value={editor}>{children}</EditorContext.Provider>
);
