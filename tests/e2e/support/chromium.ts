import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser named in CHROMIUM or found on PATH; otherwise Playwright uses its own download. */
export const chromiumPath = () =>
  process.env.CHROMIUM ??
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
