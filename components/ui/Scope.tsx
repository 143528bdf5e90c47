import { forwardRef, type ComponentPropsWithoutRef, type CSSProperties } from 'react';
import { useLanguage, useTheme } from '../../hooks/react/index.ts';
import { classes } from './classes.ts';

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
      ref={ref}
      className={classes('petri', className)}
      data-theme={useTheme()}
      lang={useLanguage().code}
    />
  );
});
