// Looks up many nodes at once. One look-up waits for main memory twice: for its bucket, and then for the node. When many
// are asked for together the waits overlap, which is why HashLife here works on many nodes of a level at a time.
import { MOST_ROWS } from './frames';
import { hashedBranch, hashedLeaf } from './nodes';
import { branchHash, checkOf, firstBucket, leafHash, LEAF_BIT, matchesIn, nodeIn, noteFetched } from './table';

// A request starts with a branch's four children, or with the address of a leaf's rows.
@inline const HASH = 16;
@inline const DESTINATION = 20;
/** The address to read next: first a bucket, and then the node that the bucket suggests. */
@inline const LEAD = 24;
@inline const REQUEST_BYTES: u32 = 32;
const requests = <u32>memory.data((5 * MOST_ROWS + 4) * REQUEST_BYTES, 64);
let end = requests;

@inline function address(at: u32, hash: u32, destination: u32): void {
  store<u32>(at, hash, HASH);
  store<u32>(at, destination, DESTINATION);
  store<u32>(at, firstBucket(hash), LEAD);
}

/** Asks for the branch with these pairs of children, which must be safe from collection. */
@inline export function request(north: u64, south: u64, destination: u32): void {
  const at = end;
  store<u64>(at, north);
  store<u64>(at, south, 8);
  address(at, branchHash(north, south), destination);
  // Empty space needs no look-up.
  store<u32>(destination, 0);
  end = at + <u32>((north | south) != 0) * REQUEST_BYTES;
}

@inline export function requestLeaf(rows: u32, destination: u32): void {
  store<u32>(end, rows);
  address(end, leafHash(rows), destination);
  end += REQUEST_BYTES;
}

/** Reads each request's next address, to get it into the processor's cache. A tight loop keeps most reads under way. */
@inline function fetchLeads(last: u32): void {
  let words: u32 = 0;
  for (let at = requests; at < last; at += 4 * REQUEST_BYTES) {
    words ^= load<u32>(load<u32>(at, LEAD)) ^ load<u32>(load<u32>(at, LEAD + REQUEST_BYTES));
    words ^= load<u32>(load<u32>(at, LEAD + 2 * REQUEST_BYTES)) ^ load<u32>(load<u32>(at, LEAD + 3 * REQUEST_BYTES));
  }
  noteFetched(words);
}

/** Fetches the likeliest answer to each request, and gives the end of the requests. */
function followLeads(leafBit: u32): u32 {
  const last = end;
  end = requests;
  fetchLeads(last);
  for (let at = requests; at < last; at += REQUEST_BYTES) {
    const bucket = load<u32>(at, LEAD);
    const matches = matchesIn(bucket, checkOf(load<u32>(at, HASH)) | leafBit);
    store<u32>(at, select<u32>(nodeIn(bucket, matches | 8), 0, matches), LEAD);
  }
  fetchLeads(last);
  return last;
}

export function answerRequests(): void {
  const last = followLeads(0);
  let unanswered = requests;
  // No branch here depends on what was read, as it would be mispredicted.
  for (let at = requests; at < last; at += REQUEST_BYTES) {
    const node = load<u32>(at, LEAD);
    const children = v128.load(at);
    const rest = load<u64>(at, HASH);
    const differs = v128.any_true(v128.xor(children, v128.load(node)));
    store<u32>(<u32>(rest >> 32), select<u32>(0, node, differs));
    v128.store(unanswered, children);
    store<u64>(unanswered, rest, HASH);
    unanswered += <u32>differs * REQUEST_BYTES;
  }
  for (let at = requests; at < unanswered; at += REQUEST_BYTES) {
    store<u32>(load<u32>(at, DESTINATION), hashedBranch(load<u64>(at), load<u64>(at, 8), load<u32>(at, HASH)));
  }
}

export function answerLeafRequests(): void {
  for (let at = requests, last = followLeads(LEAF_BIT); at < last; at += REQUEST_BYTES) {
    store<u32>(load<u32>(at, DESTINATION), hashedLeaf(load<u32>(at), load<u32>(at, HASH)));
  }
}
