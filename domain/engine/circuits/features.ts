// Facts about a block that rules often depend on, such as its count, as wires. Unused ones are left out of a circuit.
import { AND, OR, XOR, type CircuitBuilder, type Wire } from './builder.ts';

const [NW, N, NE, W, CENTRE, E, SW, S, SE] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export interface Features {
  readonly basic: readonly Wire[];
  readonly further: readonly Wire[];
}

/** The ones and the twos of three wires' sum. */
function sum(builder: CircuitBuilder, a: Wire, b: Wire, c: Wire): [Wire, Wire] {
  const pair = builder.add(XOR, a, b);
  return [builder.add(XOR, pair, c), builder.add(OR, builder.add(AND, a, b), builder.add(AND, pair, c))];
}

/** The live neighbours come to 4 × `fours` + 2 × (`pairs` + `carry`) + `ones`. `twos` is that count's second bit. */
export function neighbourCount(builder: CircuitBuilder) {
  // Each row is summed by the same steps, outer cells first, so that the kernel's rows can share them.
  const [above, below] = [sum(builder, NW, NE, N), sum(builder, SW, SE, S)];
  const [ones, carry] = sum(builder, above[0], below[0], builder.add(XOR, W, E));
  const [pairs, fours] = sum(builder, above[1], below[1], builder.add(AND, W, E));
  return { fours, twos: builder.add(XOR, carry, pairs), carry, ones, pairs, centre: CENTRE };
}

/** For a rule that only counts. It has the XORs of the count's wires too, which a list of ANDs could not make. */
export function countFeatures(builder: CircuitBuilder): Features {
  const basic = Object.values(neighbourCount(builder));
  return { basic, further: basic.flatMap((a, i) => basic.slice(0, i).map((b) => builder.add(XOR, b, a))) };
}

/** How many of two opposite pairs of cells are alive, and whether those face each other. */
function crossFeatures(builder: CircuitBuilder, a: Wire, b: Wire, c: Wire, d: Wire): Wire[] {
  return [XOR, AND].flatMap((inPair) =>
    [XOR, AND, OR].map((across) => builder.add(across, builder.add(inPair, a, b), builder.add(inPair, c, d))),
  );
}

/** Tells apart all the arrangements of Hensel's notation. Counting suits a rule that has few exceptions to a count. */
export function arrangementFeatures(builder: CircuitBuilder, counting: boolean): Features {
  const xor = (a: Wire, b: Wire) => builder.add(XOR, a, b);
  const and = (a: Wire, b: Wire) => builder.add(AND, a, b);
  const or = (a: Wire, b: Wire) => builder.add(OR, a, b);
  const sides = (corners: typeof and) => [
    and(N, corners(NW, NE)),
    and(S, corners(SW, SE)),
    and(W, corners(NW, SW)),
    and(E, corners(NE, SE)),
  ];
  const edges = crossFeatures(builder, W, E, N, S);
  const corners = crossFeatures(builder, NW, SE, NE, SW);
  const further = [
    ...edges,
    ...corners,
    xor(edges[0]!, corners[0]!),
    or(or(W, E), or(N, S)),
    or(or(NW, NE), or(SW, SE)),
    // An edge that touches one corner, and one that fills a side.
    sides(xor).reduce(or),
    sides(xor).reduce(xor),
    sides(or).reduce(or),
    sides(and).reduce(or),
    // A corner between two edges.
    or(and(N, or(and(W, NW), and(E, NE))), and(S, or(and(W, SW), and(E, SE)))),
    // Not symmetric on their own, but far cheaper. They tell apart blocks that have the same edges and corners.
    xor(xor(W, E), xor(NW, NE)),
    xor(and(W, E), xor(NW, NE)),
    xor(xor(N, W), xor(NW, SE)),
    xor(xor(N, W), NW),
  ];
  return {
    basic: counting ? Object.values(neighbourCount(builder)) : [CENTRE, edges[1]!, corners[1]!],
    further,
  };
}
