// HashLife's stack: a frame for each level, with a row for each node that is being worked out there. The collector
// keeps the nodes in the frames, so a leap that was interrupted can carry on.

@inline export const ROW_BYTES: u32 = 128;
@inline export const MOST_ROWS: u32 = 64;
/** Above this level few nodes are new at a time, and a frame has one row. */
@inline const BATCHED_LEVELS: u32 = 40;
/** The widest pattern has 1024 levels, and a run adds only a few. */
@inline const LEVELS: u32 = 1088;
@inline const FRAMES_BYTES: u32 = (LEVELS + BATCHED_LEVELS * MOST_ROWS) * ROW_BYTES;
const frames = <u32>memory.data(FRAMES_BYTES, 64);
const lists = <u32>memory.data(FRAMES_BYTES / 2, 64);
let inUse = false;

/** A level's frame ends where the next level's begins. */
@inline export function frameOf(level: u32): u32 {
  return frames + (level + min(level, BATCHED_LEVELS) * (MOST_ROWS - 1)) * ROW_BYTES;
}

/** Room to list the places in a frame that wait for a result. */
@inline export function listBeside(frame: u32): u32 {
  return lists + (frame - frames) / 2;
}

@inline export function useFrames(): void {
  inUse = true;
}

@inline export function clearFrames(topLevel: u32): void {
  if (inUse) memory.fill(frames, 0, frameOf(topLevel + 1) - frames);
  inUse = false;
}
