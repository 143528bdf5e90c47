import { msg, type Message } from '../../text/message.ts';
import type { Trend } from './trend.ts';

export function describeTrend({ shape, factor = 1, exponent = 1 }: Trend): Message {
  switch (shape) {
    case 'level':
      return msg('So far its population keeps to one level, but no repeat has been found.');
    case 'sawtooth':
      return msg(
        'So far it is a sawtooth: it grows and collapses, and each round takes {factor} times as long as the last.',
        { factor },
      );
    case 'fractal':
      return msg(
        'So far it grows and collapses at every scale, as a replicator’s fractal does. On average it follows t to the power {exponent}.',
        { exponent },
      );
    case 'logarithmic':
      return msg('So far it grows like log t: each doubling of the time adds about as many cells.');
    case 'square root':
      return msg('So far it grows like √t: in four times the time it gains twice the cells.');
    case 'linear':
      return msg('So far it grows about in step with the time, but no lasting period has been found.');
    case 't log t':
      return msg('So far it grows like t log t: each doubling of the time adds the same to its rate.');
    case 'quadratic':
      return msg('So far it grows like t²: in twice the time it has four times the cells.');
    case 'power':
      return msg('So far it grows like t to the power {exponent}.', { exponent });
  }
}
