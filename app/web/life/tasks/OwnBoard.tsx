import { useEffect, type ReactNode } from 'react';
import type { BoardDocument } from '../../../../domain/document/index.ts';
import { LeaveTaskContext, useLifeStore } from '../../../../hooks/react/index.ts';
import { open } from '../../../../hooks/store/index.ts';
import { LifeProvider } from '../../../../components/index.ts';

function Opening({ doc }: { doc: BoardDocument }) {
  const store = useLifeStore();
  useEffect(() => {
    open(store, doc, {}, 'load');
    store.setState({ past: [] });
  }, [store, doc]);
  return null;
}

/** Gives its children a store of their own with this document, so that the page's board stays as it is. */
export const OwnBoard = ({ doc, children }: { doc: BoardDocument; children: ReactNode }) => (
  <LifeProvider pattern={doc.start}>
    <Opening doc={doc} />
    <LeaveTaskContext.Provider value={null}>{children}</LeaveTaskContext.Provider>
  </LifeProvider>
);
