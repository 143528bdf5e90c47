// The root is centred on the origin, so it can gain and lose an empty border without any cell moving.
import { branch, child, LEAF_LEVEL, reserve, root, rootLevel, setRoot } from './nodes';

@inline export function centreOf(node: u32): u32 {
  return branch(child(child(node, 0), 3), child(child(node, 1), 2), child(child(node, 2), 1), child(child(node, 3), 0));
}

function borderIsEmpty(node: u32): bool {
  for (let place: u32 = 0; place < 16; place++) {
    if ((place >> 2) + (place & 3) != 3 && child(child(node, place >> 2), place & 3)) return false;
  }
  return true;
}

export function trimRoot(): void {
  while (rootLevel > LEAF_LEVEL + 1 && borderIsEmpty(root)) setRoot(centreOf(root), rootLevel - 1);
}

/** Puts the pattern within the middle quarter of a root of at least this level. */
export function padRoot(leastLevel: u32): void {
  reserve((max(leastLevel, rootLevel) + 2) * 6);
  let node = root;
  let level = rootLevel;
  while (level < max<u32>(leastLevel, 7) || !borderIsEmpty(node) || !borderIsEmpty(centreOf(node))) {
    node = branch(
      branch(0, 0, 0, child(node, 0)),
      branch(0, 0, child(node, 1), 0),
      branch(0, child(node, 2), 0, 0),
      branch(child(node, 3), 0, 0, 0),
    );
    level++;
  }
  if (node != root || level != rootLevel) setRoot(node, level);
}
