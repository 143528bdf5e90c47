// Why Golly 5 would refuse a file that Petri writes, or run it otherwise.
import { magnitude } from '../cells/arithmetic.ts';
import { gollyAlgorithm, gollyInvertsOtherwise, whyGollyRefuses } from '../rules/golly.ts';
import { behaviourOf, bornFromNothing, ruleFileOf } from '../rules/rule.ts';
import { excerpt, msg, type Message } from '../text/message.ts';
import { isPlane, occupiedBox, rulesInTurn, type World } from '../world/world.ts';

const FURTHEST_CELL = 1_000_000_000;

type Check = (world: World, text: string) => Message | false | undefined;

const rule: Check = (world) => whyGollyRefuses(world.rule);

const board: Check = (world) => {
  const { topology } = world;
  if (gollyAlgorithm(world.rule) === 'Larger than Life') {
    if (topology.surface)
      return msg('Golly runs Larger than Life only on the plane, on a plain torus and within walls.');
    const least = 2 * behaviourOf(world.rule).reach;
    if (topology.kind !== 'plane' && Math.min(topology.width, topology.height) < least)
      return msg(
        'Under this rule Golly enlarges a board to {least} cells a side, so it will run differently.',
        { least },
      );
  }
  return (
    gollyInvertsOtherwise(world.rule, !isPlane(world)) &&
    msg('Golly inverts the cells of this B0 rule where Petri does not, so it may run them differently.')
  );
};

const coordinates: Check = (world) => {
  const box = occupiedBox(world);
  const edges = box ? [box.x, box.y, box.x + box.width, box.y + box.height] : [];
  return (
    edges.some((edge) => magnitude(edge) > FURTHEST_CELL) &&
    msg('Golly takes cells over {limit} from the origin only from Macrocell.', { limit: FURTHEST_CELL })
  );
};

const macrocell: Check = (world) => {
  const algorithm = gollyAlgorithm(world.rule);
  const values = { rule: excerpt(world.rule.notation) };
  const flashes = algorithm === 'QuickLife' && (behaviourOf(world.rule).onPlane?.().length ?? 0) > 1;
  if (algorithm === 'Larger than Life' || flashes)
    return msg('Golly does not open Macrocell under the rule {rule}. Use RLE.', values);
  return (
    ruleFileOf(world.rule) !== undefined &&
    msg(
      'Golly does not read the rule that a Macrocell file carries, and needs {rule}.rule. It reads the one in RLE.',
      values,
    )
  );
};

function hasLineOver(bytes: number, text: string): boolean {
  for (let start = 0, end = 0; end >= 0; start = end + 1) {
    end = text.indexOf('\n', start);
    // No character takes more than three bytes for each of its code units.
    if (3 * (end - start) > bytes && new TextEncoder().encode(text.slice(start, end)).length > bytes)
      return true;
  }
  return false;
}

/** Golly takes the rest of a longer line for a new one, and so the end of a comment for cells. */
const linesWithin =
  (limit: number): Check =>
  (_, text) =>
    hasLineOver(limit, text) &&
    msg('Golly misreads this file, because it has a line of more than {limit} bytes.', { limit });

const firstOf =
  (...checks: Check[]) =>
  (world: World, text: string): Message[] =>
    checks.flatMap((check) => check(world, text) || []).slice(0, 1);

export const RLE_IN_GOLLY = firstOf(rule, board, coordinates, linesWithin(19_990));
export const MACROCELL_IN_GOLLY = firstOf(rule, macrocell, board, linesWithin(9_990));
export const PLAINTEXT_IN_GOLLY = firstOf(linesWithin(19_990));
export const LIFE_106_IN_GOLLY = firstOf(coordinates);

/** What a person should know about how a world under B0 is shown; null if nothing. */
export function b0Notice(world: World): Message | null {
  const { rule } = world;
  if (!bornFromNothing(rule)) return null;
  if (isPlane(world)) {
    return rulesInTurn(world).length > 1
      ? msg(
          'Under B0 empty space flashes. As in Golly, odd generations are shown inverted, so the background stays dead.',
        )
      : msg(
          'Under this B0 rule empty space is alive for ever. As in Golly, the cells are shown inverted: those you see are the dead ones.',
        );
  }
  return behaviourOf(rule).asBlockRule?.table[511]
    ? msg(
        'Golly shows a B0 rule with S8 inverted. On a finite board Petri takes the cells as written, so the pattern may run differently.',
      )
    : msg(
        'Golly may store the cells of a B0 rule inverted. Petri takes them as written, so the pattern may run differently.',
      );
}
