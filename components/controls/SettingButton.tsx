import type { LucideIcon } from 'lucide-react';
import { forwardRef } from 'react';
import { Button, type ButtonProps } from '../ui/Button.tsx';

interface SettingButtonProps extends ButtonProps {
  icon: LucideIcon;
  label: string;
  value: string;
  detail?: string;
}

/** Opens a setting, and shows its value where there is room. */
export const SettingButton = forwardRef<HTMLButtonElement, SettingButtonProps>(function SettingButton(
  { label, value, detail, ...rest },
  ref,
) {
  return (
    <Button
      ref={ref}
      variant="quiet"
      tip={label}
      tipAt="above-end"
      aria-label={`${label}: ${value} ${detail ?? ''}`.trim()}
      className="pt:@max-3xl:px-2.25"
      {...rest}
    >
      <span className="pt:max-w-44 pt:truncate pt:@max-3xl:hidden">
        {value} <span className="pt:font-normal pt:text-muted">{detail}</span>
      </span>
    </Button>
  );
});
