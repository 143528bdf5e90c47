import type { ReactNode } from 'react';

export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="pt:flex pt:flex-col pt:gap-2 pt:border-b pt:px-4 pt:py-3 pt:last:border-b-0">
      <div className="pt:flex pt:h-5 pt:items-center pt:justify-between">
        <h2 className="pt:text-xs pt:font-semibold pt:text-muted">{title}</h2>
        <div className="pt:-mr-2 pt:flex pt:text-muted">{action}</div>
      </div>
      {children}
    </div>
  );
}
