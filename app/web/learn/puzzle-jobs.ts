import { dropCache } from '../../../domain/engine/index.ts';
import { puzzleOf } from '../../../domain/learn/index.ts';

export const jobs = { puzzle: puzzleOf };

export const release = dropCache;
