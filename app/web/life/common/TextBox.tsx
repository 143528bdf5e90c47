import { forwardRef, useId, type ComponentPropsWithoutRef } from 'react';
import { CAPTION, classes, FieldError, INPUT } from '../../../../components/ui/index.ts';

interface TextBoxProps extends ComponentPropsWithoutRef<'textarea'> {
  label: string;
  error?: string;
  /** For sentences, which get the page's font and the browser's spelling aids. */
  isProse?: boolean;
}

/** Several lines of code. One that is read-only is there to be copied, so it selects itself. */
export const TextBox = forwardRef<HTMLTextAreaElement, TextBoxProps>(function TextBox(
  { label, error, isProse, className, ...rest },
  ref,
) {
  const id = useId();
  return (
    <div className="pt:flex pt:flex-col pt:gap-1">
      <label htmlFor={id} className={CAPTION}>
        {label}
      </label>
      <textarea
        id={id}
        ref={ref}
        {...(!isProse && { autoCapitalize: 'off', autoCorrect: 'off', spellCheck: false })}
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${id}-error` : undefined}
        onFocus={({ target }) =>
          target.readOnly && target.setSelectionRange(0, target.value.length, 'backward')
        }
        className={classes(
          INPUT,
          'pt:h-auto pt:pointer-coarse:h-auto pt:resize-none pt:py-2 pt:leading-normal pt:read-only:border-line pt:read-only:bg-sunken pt:read-only:text-xs',
          !isProse && 'pt:font-mono pt:text-xs',
          className,
        )}
        {...rest}
      />
      <FieldError id={`${id}-error`}>{error}</FieldError>
    </div>
  );
});
