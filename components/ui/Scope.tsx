import { forwardRef, type ComponentPropsWithoutRef, type CSSProperties } from 'react';
import { useLanguage, useTheme } from '../../hooks/react/index.ts';
import { classes } from './classes.ts';
import { DOUBLE_CLICK_GUARD } from './double-click.ts';

/** For placing and sizing a component in the host's layout. */
export interface BoxProps {
  className?: string;
  style?: CSSProperties;
}

/** The root of a component: our styles and theme apply inside it, and nowhere else. */
export const Scope = forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(function Scope(
  { className, ...rest },
  ref,
) {
  return (
    <div
      {...rest}
      {...DOUBLE_CLICK_GUARD}
      ref={ref}
      className={classes('petri', className)}
      data-theme={useTheme()}
      lang={useLanguage().code}
    />
  );
});
