// Only + − × ÷, rounding and square roots give the same bits in every JavaScript engine, so the state uses no others.

/** A position in the arena, from its top-left corner, or a step between two positions. */
export interface Vector {
  readonly x: number;
  readonly y: number;
}

export const ZERO: Vector = { x: 0, y: 0 };

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export function distance(a: Vector, b: Vector): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The unit vector from one position to another; `otherwise` when they are within `least` of each other. */
export function direction(from: Vector, to: Vector, otherwise: Vector, least = 0): Vector {
  const length = distance(from, to);
  return length > least ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : otherwise;
}

export const along = (from: Vector, way: Vector, length: number): Vector => ({
  x: from.x + way.x * length,
  y: from.y + way.y * length,
});

/** One step toward a target, never past it. */
export function toward(from: Vector, target: Vector, step: number): Vector {
  const length = distance(from, target);
  if (length <= step) return target;
  return {
    x: from.x + ((target.x - from.x) / length) * step,
    y: from.y + ((target.y - from.y) / length) * step,
  };
}

/**
 * `base` to a power from 0 to 1, by square roots, since the built-in power differs between engines. The exponent is taken to
 * ten binary places: x^0.75 is √x × √√x.
 */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let root = base, bit = 1, rest = exponent; bit >= 1 / 1024; bit /= 2, root = Math.sqrt(root)) {
    if (rest < bit) continue;
    rest -= bit;
    result *= root;
  }
  return result;
}
