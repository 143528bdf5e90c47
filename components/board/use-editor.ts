import { createContext, useContext, useEffect, useState } from 'react';

export type Editor = typeof import('./editor.ts');

/** A page that needs the tools from its first picture on gives them here. */
export const EditorContext = createContext<Editor | undefined>(undefined);

/** The tools beyond freehand drawing, once they have arrived. If they cannot be fetched, the board works without. */
export function useEditor(wanted: boolean): Editor | undefined {
  const [editor, setEditor] = useState(useContext(EditorContext));
  useEffect(() => {
    if (wanted && !editor) import('./editor.ts').then(setEditor, () => {});
  }, [wanted, editor]);
  return editor;
}
