import { forwardRef, useImperativeHandle } from 'react';

/** Hands Radix a button that is on the page already. Wrapping it once Radix has loaded would remount it. */
export const ExistingButton = forwardRef<HTMLElement, { button: HTMLElement }>(function ExistingButton(
  { button },
  ref,
) {
  useImperativeHandle(ref, () => button, [button]);
  return null;
});
