import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** A warning inside a dialog or a panel. */
export const Caution = ({ children }: { children: ReactNode }) => (
  <div role="status" className="pt:flex pt:gap-2 pt:rounded-lg pt:bg-sunken pt:p-2.5 pt:text-[13px]">
    <TriangleAlert size={16} aria-hidden className="pt:mt-0.5 pt:text-danger" />
    <div className="pt:flex pt:min-w-0 pt:flex-col pt:items-start pt:gap-2 pt:wrap-anywhere">{children}</div>
  </div>
);
