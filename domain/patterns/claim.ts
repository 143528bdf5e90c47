import { gcd } from '../cells/arithmetic.ts';
import { msg, type Message } from '../text/message.ts';
import type { Claim } from './entry.ts';

interface Wording {
  /** A few words, as an enthusiast would put it. */
  readonly short: Message;
  /** A sentence that needs no jargon. */
  readonly plain: Message;
}

function travel({ dx, dy, period }: Extract<Claim, { kind: 'travels' }>): Wording {
  const [far, near] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  if (near > 0 && near < far) {
    return {
      short: msg('{speed} oblique', { speed: `(${far},${near})c/${period}` }),
      plain: msg('Moves {far} along and {near} across every {period} {period|generation|generations}.', {
        far,
        near,
        period,
      }),
    };
  }
  const [cells, per] = [far / gcd(far, period), period / gcd(far, period)];
  const values = { speed: `${cells === 1 ? '' : cells}c${per === 1 ? '' : `/${per}`}`, far, period };
  if (near > 0) {
    return {
      short: msg('{speed} diagonal', values),
      plain: msg(
        'Moves {far} {far|cell|cells} diagonally every {period} {period|generation|generations}.',
        values,
      ),
    };
  }
  return {
    short: msg('{speed} straight', values),
    plain:
      period === 1
        ? msg('Moves one cell in every generation.')
        : msg(
            'Moves {far} {far|cell|cells} in a straight line every {period} {period|generation|generations}.',
            values,
          ),
  };
}

function circuit({ input, output, after }: Extract<Claim, { kind: 'circuit' }>): Wording {
  if (!output)
    return {
      short: msg('Eats a glider'),
      plain: msg('The glider is gone by generation {after}.', { after }),
    };
  const plain = msg('The output reaches its marked place at generation {after}.', { after });
  if (output.name === 'glider') return { short: msg('Reflector'), plain };
  return { short: input.name === 'glider' ? msg('Converter') : msg('Herschel conduit'), plain };
}

export function describeClaim(claim: Claim): Wording {
  switch (claim.kind) {
    case 'repeats':
      return claim.period === 1
        ? { short: msg('Still life'), plain: msg('Never changes.') }
        : {
            short: msg('Period {period}', claim),
            plain: msg('Repeats every {period} {period|generation|generations}.', claim),
          };
    case 'travels':
      return travel(claim);
    case 'settles':
      return {
        short: msg('Lasts {after}', claim),
        plain: msg('Settles after {after} {after|generation|generations}.', claim),
      };
    case 'vanishes':
      return {
        short: msg('Dies at {after}', claim),
        plain: msg('Dies out after {after} {after|generation|generations}.', claim),
      };
    case 'grows':
      return {
        short: msg('+{cells} every {period}', claim),
        plain:
          claim.period === 1
            ? msg('Gains {cells} {cells|cell|cells} in every generation.', claim)
            : msg('Gains {cells} {cells|cell|cells} every {period} {period|generation|generations}.', claim),
      };
    case 'quadratic':
      return {
        short: msg('Quadratic'),
        plain: msg('Grows ever faster: in twice the time it has about four times the cells.'),
      };
    case 'unknown':
      return {
        short: msg('{cells} {cells|cell|cells}', claim),
        plain: msg('It starts with {cells} {cells|cell|cells}. Open it to see what they do.', claim),
      };
    case 'circuit':
      return circuit(claim);
    case 'builds':
      return {
        short: msg('{gliders} {gliders|glider|gliders}', { gliders: claim.gliders }),
        plain: msg('It is complete at generation {after}.', { after: claim.after }),
      };
    case 'replicates':
      return {
        short: msg('Copies itself'),
        plain: msg(
          'Becomes {copies} {copies|copy|copies} of itself in {after} {after|generation|generations}.',
          claim,
        ),
      };
  }
}
