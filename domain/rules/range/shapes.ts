// The neighbourhoods of Larger than Life, each as a weight for every place round a cell.

/** Weights in reading order, over the places up to `across` columns and `down` rows from the middle. */
export interface Stencil {
  readonly across: number;
  readonly down: number;
  readonly weights: Int16Array;
}

type WeightAt = (x: number, y: number, range: number) => number | boolean;

const { abs } = Math;

/** By the letter after N. The middle is included wherever it continues the shape, which makes sums cheaper. */
const SHAPES: Readonly<Record<string, WeightAt>> = {
  M: () => true,
  N: (x, y, range) => abs(x) + abs(y) <= range,
  C: (x, y, range) => x * x + y * y <= range * range + range,
  2: (x, y, range) => x * x + y * y <= range * range,
  B: (x, y) => (x + y) % 2 !== 0,
  D: (x, y) => (x + y) % 2 === 0,
  '+': (x, y) => x === 0 || y === 0,
  X: (x, y) => abs(x) === abs(y),
  '*': (x, y) => x === 0 || y === 0 || abs(x) === abs(y),
  '#': (x, y) => abs(x) === 1 || abs(y) === 1,
  H: (x, y, range) => abs(x - y) <= range,
  A: (x, y) => x === 0 || y === 0 || x === y,
  3: (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0),
  L: (x, y, range) => abs(x) <= 2 * range - (y < 0 ? -y - 1 : y),
  G: (x, y, range) => (range + 1 - abs(x)) * (range + 1 - abs(y)),
};

export const isRegularShape = (letter: string): boolean => Object.hasOwn(SHAPES, letter);

/** A triangle is half as wide as its row is high, so its neighbourhood spans twice the columns. */
export const reachOf = (shape: string, range: number): number => (shape === 'L' ? 2 * range : range);

const placeOf = (x: number, y: number, range: number) => (y + range) * (2 * range + 1) + x + range;

/** One or two hexadecimal digits a place, whose highest bit is the sign. */
function weighted(digits: string, range: number): WeightAt {
  const size = digits.length / (2 * range + 1) ** 2;
  const sign = size === 1 ? 0x8 : 0x80;
  return (x, y) => {
    const start = placeOf(x, y, range) * size;
    const value = parseInt(digits.slice(start, start + size), 16);
    return value & sign ? sign - value : value;
  };
}

/** One bit a place, with none for the middle. */
function custom(digits: string, range: number): WeightAt {
  const middle = placeOf(0, 0, range);
  return (x, y) => {
    const place = placeOf(x, y, range);
    const bit = place > middle ? place - 1 : place;
    return place !== middle && (parseInt(digits[bit >> 2]!, 16) & (8 >> (bit & 3))) !== 0;
  };
}

/** `shape` is a letter, and for W and @ the digits that follow it. On triangles this is the even cells' stencil. */
export function stencilOf({ shape, range }: { shape: string; range: number }): Stencil {
  const weightAt = SHAPES[shape] ?? (shape[0] === 'W' ? weighted : custom)(shape.slice(1), range);
  const across = reachOf(shape, range);
  const weights = new Int16Array((2 * across + 1) * (2 * range + 1));
  let place = 0;
  for (let y = -range; y <= range; y++) {
    for (let x = -across; x <= across; x++) weights[place++] = Number(weightAt(x, y, range));
  }
  return { across, down: range, weights };
}

export const middleWeight = ({ weights }: Stencil): number => weights[weights.length >> 1]!;

/** The sums of the weights below zero and above it. */
export function weightSums({ weights }: Stencil): { negative: number; positive: number } {
  let negative = 0;
  let positive = 0;
  for (let i = 0; i < weights.length; i++) {
    if (weights[i]! < 0) negative += weights[i]!;
    else positive += weights[i]!;
  }
  return { negative, positive };
}
