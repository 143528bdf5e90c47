import { finderAmong } from '../../../../domain/rules/index.ts';
import { readLink } from '../sharing/read-link.ts';
import { myRules } from './my-rules.ts';

/** A typed link may name one of the user's rules. Other links do not wait for the database. */
export const readLinkWithMyRules = async (fragment: string): ReturnType<typeof readLink> =>
  readLink(fragment, /rule/i.test(fragment) ? finderAmong(await myRules()) : undefined);
