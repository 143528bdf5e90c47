/** Windows has no `sh`, and ends a process at once whatever the signal, so that it cannot tidy up. */
export const isPosix = process.platform !== 'win32';
