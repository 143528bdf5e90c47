import { DIFFICULTIES } from '../../../domain/arena/bots.ts';
import { msg } from '../../../domain/text/message.ts';
import type { Setup } from '../../../hooks/store/arena/match.ts';
import { isOneOf, storedValue } from '../shell/stored.ts';

export const parseSetup = ({
  name,
  difficulty,
  livingFood,
}: Readonly<Record<string, unknown>>): Setup | undefined =>
  typeof name === 'string' && isOneOf(DIFFICULTIES, difficulty) && typeof livingFood === 'boolean'
    ? { name, difficulty, livingFood }
    : undefined;

export const storedSetup = storedValue<Setup>({
  key: 'petri.arena.setup',
  version: 1,
  title: msg('Arena settings'),
  parse: parseSetup,
});
