import { LIFE } from '../rules/life.ts';
import { ruleOf } from '../rules/notation.ts';
import { sameRule } from '../rules/rule.ts';
import type { World } from '../world/world.ts';
import { excerpt, msg } from '../text/message.ts';
import { attempt, refuse, type Result } from '../text/problem.ts';
import { b0Notice } from './b0-notice.ts';
import { requireInputSize } from './limits.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { assemble } from './readers/assemble.ts';
import { detect } from './readers/detect.ts';
import { READERS } from './readers/readers.ts';
import { Source } from './readers/source.ts';
import { tidy } from './readers/tidy.ts';

const OTHER_RULE = /\bB(?!3\/S23\b)\d[\w-]{0,99}\/S[\w-]{0,99}/i;

/** A rule that is only spoken of, as in “this is in B36/S23”, may or may not be the pattern's own. */
function noticeOtherRule(source: Source): void {
  const { text, notes, options } = source;
  // A rule that was noted and not applied came after the cells.
  const mention = notes.rule ?? { text, at: 0 };
  const found = !options.rule && mention.text.includes('/') && OTHER_RULE.exec(mention.text);
  if (!found) return;
  source.notice(
    msg('The text mentions the rule {rule}, but the pattern does not state it, so it runs under Life.', {
      rule: found[0],
    }),
    mention.at + found.index,
  );
}

function noticeOverruledTag(source: Source, world: World): void {
  const { declaredRule, taggedRule } = source.notes;
  if (!declaredRule || !taggedRule || source.options.rule) return;
  const tagged = attempt(() => ruleOf(taggedRule.text.split(':')[0]!));
  // A bare #N stands for Life only where nothing else names a rule.
  if (!tagged.ok || taggedRule.text === 'Life' || sameRule(tagged.value, world.rule)) return;
  const rule = excerpt(taggedRule.text);
  source.notice(
    msg('The rule {rule} was passed over, because the header names another.', { rule }),
    taggedRule.at,
  );
}

function read(text: string, options: ReadOptions): Pattern {
  requireInputSize(text.length);
  const source = new Source(tidy(text), options);
  const { reader, start } = detect(source, READERS);

  const world = assemble(source, reader.read(source, start));
  if (world.rule.notation === LIFE.notation) noticeOtherRule(source);
  noticeOverruledTag(source, world);
  const { name, author, comments, rule } = source.notes;
  const ownRule = options.rule ? undefined : rule;
  const aboutB0 = (ownRule || world.topology.kind === 'plane') && b0Notice(world);
  if (aboutB0) source.notice(aboutB0, ownRule?.at);
  if (text.includes('\ufffd')) {
    const at = source.text.indexOf('\ufffd');
    source.notice(
      msg('Some text is not UTF-8, and its letters were lost. Save the file as UTF-8 to keep them.'),
      at < 0 ? undefined : at,
    );
  }
  options.onProgress?.(1);
  return {
    world,
    format: reader.format,
    name,
    author,
    comments,
    notices: source.notices,
    declaresRule: Boolean(rule),
  };
}

/** Reads text that is known to have no rule file in it. */
export const readPatternText = (text: string, options: ReadOptions = {}): Result<Pattern> =>
  attempt(() => {
    try {
      return read(text, options);
    } catch (error) {
      if (error instanceof RangeError) refuse(msg('The pattern is too large for the memory at hand.'));
      throw error;
    }
  });
