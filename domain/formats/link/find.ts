import { occupiedCount } from '../../world/world.ts';
import { readPatternText } from '../read.ts';

/** Longer text round a link is a file that mentions it. */
const LONGEST_MESSAGE = 20_000;
const WHOLE_TEXT = /^\s*<?(?:https?:\/\/[^\s#]*(?=#)|(?=#(?:pattern|rle|apgcode|task|hide)=))([^>]*)>?\s*$/i;
const SHARED = /#v\d{1,9}\.(\d+)(?:\.([A-Za-z\d]*))?/;
/** It runs to the next space, bracket or character outside ASCII. */
const TYPED = /#(?:pattern|rle|apgcode|rule|generation|task|hide|goal)(?:=|%3D)[\w!$%&*+,./:;=^'?-]*/i;
const NEXT_LINE = /^[ \t]*[\r\n][\s>]*([A-Za-z\d]+)/;

interface Match {
  readonly fragment: string;
  readonly start: number;
  readonly end: number;
}

/** Mail wraps long links, so this takes further lines until it has as many digits as the link states. */
function sharedLinkIn(text: string): Match | undefined {
  const found = SHARED.exec(text);
  if (!found) return undefined;
  let fragment = found[0];
  let end = found.index + fragment.length;
  for (let missing = Number(found[1]) - (found[2] ?? '').length; missing > 0;) {
    const [whole, digits] = NEXT_LINE.exec(text.slice(end)) ?? [];
    if (!whole || !digits) break;
    fragment += digits;
    missing -= digits.length;
    end += whole.length;
  }
  return { fragment, start: found.index, end };
}

function typedLinkIn(text: string): Match | undefined {
  const found = TYPED.exec(text);
  if (!found) return undefined;
  // The sentence's punctuation is left off, but for the ! that closes RLE.
  const endsInRle = /rle(?:=|%3D)[^&]*$/i.test(found[0]);
  const fragment = found[0].replace(endsInRle ? /(?<=!)[^&]*$|[,;:?]$/ : /[.,;:!?*_']{1,9}$/, '');
  return { fragment, start: found.index, end: found.index + found[0].length };
}

/** The fragment of the link in some pasted text. A link in the comments of a pattern does not count. */
export function findLink(pasted: string): string | undefined {
  const text = pasted.replace(/[\u200b\u00ad]/g, '');
  const whole = WHOLE_TEXT.exec(text)?.[1]?.trim();
  const link = sharedLinkIn(text) ?? typedLinkIn(text);
  if (!link) return whole;
  // Spaces may be part of a typed link, as in #pattern=gosper glider gun or &rule=Day & Night.
  const isOpenEnded = /(?:pattern|rule)=[^&/]*$|rle=[^!]*$/i.test(link.fragment);
  // A task's sentences keep their spaces and their punctuation.
  if (whole && /[#&](?:task|goal|hint|success|piece|lock|within)=/i.test(whole)) return whole;
  if (whole && isOpenEnded && link.fragment.length === link.end - link.start) return whole;
  const rest = `${text.slice(0, link.start)}link${text.slice(link.end)}`;
  if (rest.length > LONGEST_MESSAGE) return undefined;
  const pattern = readPatternText(rest);
  return pattern.ok && occupiedCount(pattern.value.world) > 0n ? undefined : link.fragment;
}
