import type { RoomSetup } from '../../../domain/arena/index.ts';

export interface Setup extends RoomSetup {
  readonly name: string;
}

export const DEFAULT_SETUP: Setup = { name: '', difficulty: 'normal', livingFood: false };
