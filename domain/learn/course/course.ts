import type { Chapter, Translate } from './chapter.ts';
import { collisions } from './collisions.ts';
import { gliders } from './gliders.ts';
import { guns } from './guns.ts';
import { oscillators } from './oscillators.ts';
import { otherWorlds } from './other-worlds.ts';
import { rules } from './rules.ts';
import { stillLifes } from './still-lifes.ts';

export const courseIn = (t: Translate): Chapter[] =>
  [rules, stillLifes, oscillators, gliders, collisions, guns, otherWorlds].map((chapter) => chapter(t));
