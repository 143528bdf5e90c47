import { msg } from '../../text/message.ts';

/** Clockwise from north. */
export const HEADINGS = [msg('north'), msg('east'), msg('south'), msg('west')];
