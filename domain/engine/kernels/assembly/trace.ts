// Where a trace is written, one entry a generation. `../simd/instance.ts` knows the length too.
const TRACE_LENGTH = 2048;
export const tracedPopulations = <u32>memory.data(TRACE_LENGTH * 8, 8);
export const tracedHashes = <u32>memory.data(TRACE_LENGTH * 4, 4);
