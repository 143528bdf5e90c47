import { ChevronDown } from 'lucide-react';
import {
  useId,
  useRef,
  useState,
  type ChangeEvent,
  type ComponentPropsWithoutRef,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useTranslate } from '../../hooks/react/index.ts';
import { CAPTION, classes } from './classes.ts';

/** 16px on touch screens, because iOS zooms the page to any smaller field. */
export const INPUT =
  'pt:h-9 pt:w-full pt:min-w-0 pt:rounded-lg pt:border pt:border-edge pt:bg-raised pt:px-2.5 pt:aria-invalid:border-danger pt:pointer-coarse:h-11 pt:pointer-coarse:text-base';

const FIELD = 'pt:flex pt:min-w-0 pt:flex-col pt:gap-1';

/** For the `ref` of what a form says in reply. On a small screen it may appear below the edge of the panel. */
export const bringIntoSight = (element: HTMLElement | null): void =>
  element?.scrollIntoView?.({ block: 'nearest' });

export function FieldError({ id, children }: { id?: string; children?: ReactNode }) {
  if (!children) return null;
  return (
    <p
      ref={bringIntoSight}
      id={id}
      role="alert"
      className="pt:scroll-my-4 pt:text-[13px] pt:wrap-anywhere pt:text-danger"
    >
      {children}
    </p>
  );
}

interface TextFieldProps extends Omit<ComponentPropsWithoutRef<'input'>, 'onChange'> {
  label: string;
  error?: string;
  onChange?: (text: string) => void;
}

export function TextField({ label, error, onChange, className, ...rest }: TextFieldProps) {
  const id = useId();
  return (
    <div className={classes(FIELD, className)}>
      <label htmlFor={id} className={CAPTION}>
        {label}
      </label>
      <input
        id={id}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        className={INPUT}
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${id}-error` : undefined}
        onChange={(event) => onChange?.(event.target.value)}
        {...rest}
      />
      <FieldError id={`${id}-error`}>{error}</FieldError>
    </div>
  );
}

interface Choice<T extends string> {
  value: T;
  label: string;
  /** The heading that a `Select` lists it under. */
  group?: string;
}

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: readonly Choice<T>[];
  onChange: (value: T) => void;
}

/**
 * An arrow key or a letter on a closed list makes the browser report a choice. These props for a `select` only show
 * such an option, until Enter takes it.
 */
function useBrowsing<T extends string>(value: T, onChoose: (value: T) => void) {
  const [browsed, setBrowsed] = useState<T>();
  const isByKey = useRef(false);
  function noteKey() {
    isByKey.current = true;
    // The key may open the list instead, and what is picked there is a choice.
    setTimeout(() => (isByKey.current = false));
  }
  function choose(chosen: T) {
    setBrowsed(undefined);
    if (chosen !== value) onChoose(chosen);
  }
  return {
    value: browsed ?? value,
    onChange: ({ target }: ChangeEvent<HTMLSelectElement>) =>
      (isByKey.current ? setBrowsed : choose)(target.value as T),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter') return noteKey();
      if (browsed === undefined) return;
      event.preventDefault();
      choose(browsed);
    },
    onKeyPress: ({ key }: KeyboardEvent) => key === 'Enter' || noteKey(),
    onBlur: () => setBrowsed(undefined),
  };
}

interface SelectProps<T extends string> extends ChoiceProps<T> {
  /** For a list that acts on the user's work at once. The keyboard can then browse it, and chooses with Enter. */
  waitsForEnter?: boolean;
}

export function Select<T extends string>({ label, value, options, onChange, waitsForEnter }: SelectProps<T>) {
  const t = useTranslate();
  const id = useId();
  const browsing = useBrowsing(value, onChange);
  const groups = [...new Set(options.map(({ group }) => group))];
  const optionsIn = (group?: string) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  return (
    <div className={classes(FIELD, 'pt:relative')}>
      <label htmlFor={id} className={CAPTION}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        className={classes(INPUT, 'pt:appearance-none pt:truncate pt:pr-8')}
        onChange={(event) => onChange(event.target.value as T)}
        {...(waitsForEnter && browsing)}
      >
        {groups.map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsIn(group)}
            </optgroup>
          ) : (
            optionsIn(group)
          ),
        )}
      </select>
      <ChevronDown
        size={16}
        aria-hidden
        className="pt:pointer-events-none pt:absolute pt:right-2.5 pt:bottom-2.5 pt:text-muted pt:pointer-coarse:bottom-3.5"
      />
      {waitsForEnter && (
        <span
          aria-live="polite"
          className="pt:absolute pt:top-0 pt:right-0 pt:bg-raised pt:text-xs pt:font-medium pt:whitespace-nowrap pt:text-accent pt:not-empty:pl-2"
        >
          {browsing.value !== value && t('Press Enter')}
        </span>
      )}
    </div>
  );
}

/** A choice among a few, all in sight. */
export function Segmented<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend className={classes(CAPTION, 'pt:mb-1')}>{label}</legend>
      <div className="pt:flex pt:rounded-lg pt:bg-sunken pt:p-0.5">
        {options.map((option) => (
          <label
            key={option.value}
            className="pt:relative pt:flex pt:min-h-8 pt:flex-auto pt:items-center pt:justify-center pt:rounded-md pt:px-2 pt:text-center pt:text-[13px] pt:font-medium pt:text-muted pt:outline-accent pt:has-checked:bg-raised pt:has-checked:text-ink pt:has-checked:shadow-low pt:has-focus-visible:outline-2 pt:pointer-coarse:min-h-11"
          >
            <input
              type="radio"
              name={name}
              className="pt:absolute pt:inset-0 pt:size-full pt:opacity-0"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label className="pt:flex pt:min-h-6 pt:cursor-pointer pt:items-center pt:gap-2 pt:pointer-coarse:min-h-11">
      <input
        type="checkbox"
        className="pt:size-4 pt:shrink-0"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

interface SliderProps {
  label: string;
  /** The value in words, shown beside the label and read by screen readers. */
  valueText: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
  className?: string;
}

export function Slider({ label, valueText, onChange, className, ...range }: SliderProps) {
  const id = useId();
  return (
    <div className={classes('pt:flex pt:min-w-0 pt:flex-col', className)}>
      <div className={classes(CAPTION, 'pt:flex pt:justify-between pt:gap-2')}>
        <label htmlFor={id}>{label}</label>
        <span aria-hidden className="pt:truncate pt:text-ink">
          {valueText}
        </span>
      </div>
      <input
        id={id}
        type="range"
        className="pt:h-6 pt:w-full pt:pointer-coarse:h-11"
        aria-valuetext={valueText}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        {...range}
      />
    </div>
  );
}

/** Asked within a form, before a change that would lose something. The children are its answers. */
export function Question({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div
      key={text}
      ref={bringIntoSight}
      className="pt:flex pt:scroll-my-4 pt:flex-wrap pt:gap-2 pt:rounded-lg pt:bg-accent-soft pt:p-3"
    >
      <p role="alert" className="pt:w-full pt:wrap-anywhere">
        {text}
      </p>
      {children}
    </div>
  );
}
