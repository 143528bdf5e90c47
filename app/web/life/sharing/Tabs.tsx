import * as Radix from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';

export function Tabs({ tabs }: { tabs: readonly { label: string; content: ReactNode }[] }) {
  return (
    <Radix.Root defaultValue="0" className="pt:flex pt:flex-col pt:gap-4">
      <Radix.List className="pt:flex pt:gap-1 pt:border-b">
        {tabs.map(({ label }, index) => (
          <Radix.Trigger
            key={index}
            value={String(index)}
            data-autofocus={index === 0 || undefined}
            className="pt:-mb-px pt:h-9 pt:rounded-t-md pt:border-b-2 pt:border-transparent pt:px-3 pt:font-medium pt:text-muted pt:hover:text-ink pt:aria-selected:border-accent pt:aria-selected:text-accent pt:pointer-coarse:h-11"
          >
            {label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map(({ content }, index) => (
        // Every panel holds controls, so it needs no tab stop of its own.
        <Radix.Content
          key={index}
          value={String(index)}
          tabIndex={-1}
          className="pt:flex pt:flex-col pt:gap-3"
        >
          {content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
