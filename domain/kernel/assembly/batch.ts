// A look-up in the store waits twice for main memory, and one result takes three rounds of them in a row. Asked
// for in bulk, the waits overlap, which is why HashLife here works on many nodes of a level at once.
import { branchHash, firstEntry, hashedBranch, MOST_ROWS } from './nodes';

/** Four children, their hash, the address that the branch should be written to, and the first entry for that hash. */
@inline const REQUEST_BYTES: u32 = 32;
const requests = <u32>memory.data(5 * MOST_ROWS * REQUEST_BYTES, 64);
let end = requests;

/** Asks for the branch with these pairs of children, which must be safe from collection. */
@inline export function request(north: u64, south: u64, destination: u32): void {
  store<u64>(end, north);
  store<u64>(end, south, 8);
  store<u32>(end, branchHash(north, south), 16);
  store<u32>(end, destination, 20);
  // Empty space needs no look-up.
  store<u32>(destination, 0);
  end += <u32>((north | south) != 0) * REQUEST_BYTES;
}

export function answerRequests(): void {
  const last = end;
  end = requests;
  // The first entry is usually the answer. These two loops have no jump that depends on what they read.
  for (let at = requests; at < last; at += REQUEST_BYTES) store<u32>(at, load<u32>(firstEntry(load<u32>(at, 16))), 24);
  let unanswered = requests;
  for (let at = requests; at < last; at += REQUEST_BYTES) {
    const entry = load<u32>(at, 24);
    const node = select<u32>(0, entry & ~31, (entry ^ (load<u32>(at, 16) & 30)) & 31);
    const children = v128.load(at);
    const rest = v128.load(at, 16);
    const differs = v128.any_true(v128.xor(children, v128.load(node)));
    store<u32>(load<u32>(at, 20), select<u32>(0, node, differs));
    v128.store(unanswered, children);
    v128.store(unanswered, rest, 16);
    unanswered += <u32>differs * REQUEST_BYTES;
  }
  for (let at = requests; at < unanswered; at += REQUEST_BYTES) {
    store<u32>(load<u32>(at, 20), hashedBranch(load<u64>(at), load<u64>(at, 8), load<u32>(at, 16)));
  }
}
