import * as v from 'valibot';
import { DIFFICULTIES } from '../../../domain/arena/index.ts';
import { msg } from '../../../domain/text/index.ts';
import { storedValue } from '../shell/stored.ts';

export const SetupRecord = v.object({
  name: v.string(),
  difficulty: v.picklist(DIFFICULTIES),
  livingFood: v.boolean(),
});

export const storedSetup = storedValue({
  key: 'petri.arena.setup',
  version: 1,
  title: msg('Arena settings'),
  schema: SetupRecord,
});
