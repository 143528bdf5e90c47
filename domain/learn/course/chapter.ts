import { overlaid } from '../../cells/tree/combine.ts';
import type { Fields } from '../../document/fields.ts';
import { LIFE } from '../../rules/notation.ts';
import type { Rule } from '../../rules/rule.ts';
import { treeOfPicture } from '../../tasks/picture.ts';
import type { Area, Picture, Task } from '../../tasks/task.ts';
import { PLANE, type Topology } from '../../world/topology.ts';
import { worldOfTree } from '../../world/world.ts';
import type { TaskDocument } from '../lesson.ts';

/** A task holds plain text, so the course is made anew for each language. */
export type Translate = (text: string) => string;

export interface CourseTask {
  /** It stands in links and in stored progress, so it can never change. */
  readonly id: string;
  readonly doc: TaskDocument;
}

export interface Chapter {
  readonly title: string;
  readonly summary: string;
  /** RLE of a pattern that stands for the chapter. */
  readonly emblem: string;
  readonly tasks: readonly CourseTask[];
}

interface Board extends Pick<Fields, 'name' | 'view' | 'waypoints' | 'marks' | 'speed'> {
  /** RLE whose corner is at 0, 0, or several pictures. */
  readonly cells: string | readonly Picture[];
  readonly rule?: Rule;
  readonly topology?: Topology;
}

/** Slow enough to follow each birth. */
const WATCHING_SPEED = 4;

export const area = (x: number, y: number, width: number, height: number): Area => ({ x, y, width, height });

export function courseTask(id: string, board: Board, task: Task): CourseTask {
  const { cells, rule = LIFE, topology = PLANE, ...fields } = board;
  const pictures = typeof cells === 'string' ? [{ x: 0, y: 0, cells }] : cells;
  const tree = pictures.map((picture) => treeOfPicture(picture, rule)).reduce(overlaid);
  return { id, doc: { start: worldOfTree(rule, topology, tree), speed: WATCHING_SPEED, ...fields, task } };
}

export const BLOCK = '2o$2o!';
/** It flies down and to the right. */
export const GLIDER = 'bo$2bo$3o!';
/** It faces that glider. */
export const EATER = '2o$obo$2bo$2b2o!';
