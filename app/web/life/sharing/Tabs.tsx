import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';

export function Tabs({ tabs }: { tabs: readonly { label: string; content: ReactNode }[] }) {
  const id = useId();
  const [chosen, setChosen] = useState(0);

  function move(event: KeyboardEvent) {
    const to = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + tabs.length) % tabs.length;
    setChosen(index);
    document.getElementById(id + index)?.focus();
  }

  return (
    <>
      <div role="tablist" className="pt:flex pt:gap-1 pt:border-b">
        {tabs.map(({ label }, index) => (
          <button
            key={label}
            id={id + index}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            data-autofocus={index === 0 || undefined}
            onClick={() => setChosen(index)}
            onKeyDown={move}
            className="pt:-mb-px pt:h-9 pt:rounded-t-md pt:border-b-2 pt:border-transparent pt:px-3 pt:font-medium pt:text-muted pt:hover:text-ink pt:aria-selected:border-accent pt:aria-selected:text-accent pt:pointer-coarse:h-11"
          >
            {label}
          </button>
        ))}
      </div>
      <div
        id={id}
        key={chosen}
        role="tabpanel"
        aria-labelledby={id + chosen}
        className="pt:flex pt:flex-col pt:gap-3"
      >
        {tabs[chosen]!.content}
      </div>
    </>
  );
}
