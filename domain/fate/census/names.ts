import { leastSpelling, prefixOf } from '../../formats/apgcode.ts';
import type { BlockRule } from '../../rules/block/block.ts';
import { LIFE } from '../../rules/notation.ts';
import { behaviourOf, isIsotropic, type Rule } from '../../rules/rule.ts';
import { msg, type Message } from '../../text/message.ts';
import { PLANE } from '../../world/topology.ts';
import type { Orbit } from '../objects/orbit.ts';
import type { Extent, TrackedCell } from '../objects/tracked-cells.ts';
import { TrackedStepper } from '../objects/tracked-step.ts';

/** Encoding an object costs its area in every phase; past this it is called oversized, as Catagolue does. */
const LARGEST_ENCODED = 2 ** 21;

/** An orbit's apgcode, from the phases that it lists. */
export function codeOf(orbit: Orbit, rule: Rule): string {
  const { phases, extents } = orbit;
  const prefix = prefixOf(orbit, phases[0]!.length);
  // A row of hexagons or triangles lies along a diagonal once it is turned.
  const areaOf = ({ width, height }: Extent) =>
    behaviourOf(rule).lattice === 'square' ? width * height : (width + height) ** 2;
  const area = extents.reduce((sum, extent) => sum + areaOf(extent), 0);
  return area > LARGEST_ENCODED ? `ov_${prefix}` : `x${prefix}_${leastSpelling(phases, rule)}`;
}

/** What Life's commonest objects are called. The rest are named afterwards, in `library-names.ts`. */
export const COMMON_NAMES: Readonly<Record<string, Message>> = {
  xs4_33: msg('block'),
  xs4_252: msg('tub'),
  xs5_253: msg('boat'),
  xs6_696: msg('beehive'),
  xs6_356: msg('ship'),
  xs6_25a4: msg('barge'),
  xs6_39c: msg('aircraft carrier'),
  xs6_bd: msg('snake'),
  xs7_2596: msg('loaf'),
  xs7_25ac: msg('long boat'),
  xs7_178c: msg('eater 1'),
  xs7_3lo: msg('python'),
  xs8_6996: msg('pond'),
  xs8_69ic: msg('mango'),
  xs8_25ak8: msg('long barge'),
  xs8_35ac: msg('long ship'),
  xs8_3pm: msg('shillelagh'),
  xs8_178k8: msg('tub with tail'),
  xs8_312ko: msg('canoe'),
  xs9_31ego: msg('integral sign'),
  xs9_4aar: msg('hat'),
  xs9_25ako: msg('very long boat'),
  xs9_178ko: msg('trans-boat with tail'),
  xs9_178kc: msg('cis-boat with tail'),
  xs10_g8o652z01: msg('boat-tie'),
  xs10_35ako: msg('very long ship'),
  xs11_g8o652z11: msg('boat tie ship'),
  xs11_g0s453z11: msg('elevener'),
  xs12_g8o653z11: msg('ship-tie'),
  xs12_raar: msg('table on table'),
  xs14_g88m952z121: msg('half-bakery'),
  xs14_69bqic: msg('paperclip'),
  xs14_g88b96z123: msg('big S'),
  xs16_g88m996z1221: msg('bi-pond'),
  xp2_7: msg('blinker'),
  xp2_7e: msg('toad'),
  xp2_318c: msg('beacon'),
  xp2_2a54: msg('clock'),
  xp2_31ago: msg('bipole'),
  xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: msg('pulsar'),
  xp4_37bkic: msg('mold'),
  xp8_gk2gb3z11: msg('figure eight'),
  xp14_j9d0d9j: msg('tumbler'),
  xp15_4r4z4r4: msg('pentadecathlon'),
  xq4_153: msg('glider'),
  xq4_6frc: msg('lightweight spaceship'),
  xq4_27dee6: msg('middleweight spaceship'),
  xq4_27deee6: msg('heavyweight spaceship'),
};

/** Whether these phases follow one another in Life just as they do under this rule. */
export function runsAsInLife(phases: Orbit['phases'], rule: BlockRule): boolean {
  if (rule.notation === LIFE.notation) return true;
  const next = (phase: readonly TrackedCell[], under: BlockRule) =>
    new TrackedStepper(under, PLANE)
      .step(phase)
      .map(({ x, y, state }) => [x, y, state])
      .join();
  return phases.every((phase) => next(phase, rule) === next(phase, LIFE as BlockRule));
}

/** Under another rule of squares, an object keeps its name from Life only if it runs exactly as it does there. */
export function commonName(apgcode: string, orbit: Orbit, rule: BlockRule): string | undefined {
  if (behaviourOf(rule).lattice !== 'square') return undefined;
  const name = COMMON_NAMES[isIsotropic(rule) ? apgcode : codeOf(orbit, LIFE)]?.template;
  return name && runsAsInLife(orbit.phases, rule) ? name : undefined;
}
