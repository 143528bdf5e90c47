import { useId } from 'react';
import { classes, TOUCH_TARGET } from '../ui/classes.ts';

interface OptionsProps {
  label: string;
  names: readonly string[];
  chosen?: number;
  onChoose: (index: number) => void;
}

/** Answers to choose from. Unlike `Segmented`, they wrap, and none need be chosen. */
export function Options({ label, names, chosen, onChoose }: OptionsProps) {
  const group = useId();
  return (
    <div role="radiogroup" aria-label={label} className="pt:flex pt:flex-wrap pt:gap-1.5">
      {[...names.entries()].map(([index, name]) => (
        <label
          key={index}
          className={classes(
            TOUCH_TARGET,
            'pt:relative pt:flex pt:min-h-8 pt:items-center pt:rounded-lg pt:border pt:bg-raised pt:px-2.5 pt:text-[13px] pt:font-medium pt:wrap-anywhere pt:outline-accent pt:hover:border-edge pt:has-checked:border-accent pt:has-checked:bg-accent-soft pt:has-checked:text-accent pt:has-focus-visible:outline-2',
          )}
        >
          <input
            type="radio"
            name={group}
            className="pt:absolute pt:inset-0 pt:size-full pt:opacity-0"
            checked={index === chosen}
            onChange={() => onChoose(index)}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
