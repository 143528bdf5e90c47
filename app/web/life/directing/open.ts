import { create } from 'zustand';

/** Whether the bar for labels, framing and loops is up. */
export const useDirecting = create(() => false);

export const showDirecting = (isUp: boolean): void => useDirecting.setState(isUp, true);
