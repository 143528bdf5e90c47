import { scriptNotices } from '../../../../domain/document/index.ts';
import { finderAmong } from '../../../../domain/rules/index.ts';
import { chosenLanguage, useSettings } from '../../shell/settings.ts';
import { readLink } from '../sharing/read-link.ts';
import { myRules } from './my-rules.ts';

/** A typed link may name one of the user's rules. Other links do not wait for the database. */
export async function readLinkWithMyRules(fragment: string): ReturnType<typeof readLink> {
  const findRule = /rule/i.test(fragment) ? finderAmong(await myRules()) : undefined;
  const link = await readLink(fragment, { findRule, language: chosenLanguage(useSettings.getState()) });
  if (!link.ok || !link.value) return link;
  const { doc, notices = [] } = link.value;
  return { ok: true, value: { ...link.value, notices: [...notices, ...scriptNotices(doc)] } };
}
