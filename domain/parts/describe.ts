import { msg, type Message } from '../text/message.ts';
import type { Inventory, PartRow } from './inventory.ts';
import type { Stream } from './streams.ts';

export function describePart({ kind, period }: PartRow): Message {
  switch (kind) {
    case 'still life':
      return msg('Still life');
    case 'oscillator':
      return msg('Oscillator, period {period}', { period });
    case 'spaceship':
      return msg('Spaceship');
    case 'gun':
      return msg('Gun, period {period}', { period });
    case 'reflector':
      return msg('Reflector');
    case 'circuit':
      return period > 1 ? msg('Circuit, period {period}', { period }) : msg('Circuit');
    case 'conduit':
      return msg('Conduit');
  }
}

export const describeStreams = ({ period }: Pick<Stream, 'period'>): Message =>
  period ? msg('Stream, period {period}', { period }) : msg('Irregular stream');

export function describeCoverage({ parts, cells, explained }: Inventory): Message {
  if (parts.length === 0) return msg('None of the library’s patterns is here.');
  const count = parts.reduce((sum, { places }) => sum + places.length, 0);
  return explained === cells
    ? msg('{count} known {count|part|parts}, and nothing else.', { count })
    : msg('{count} known {count|part|parts}, and {rest} other {rest|cell|cells}.', {
        count,
        rest: cells - explained,
      });
}
