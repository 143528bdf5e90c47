// Vercel reads its headers before it builds, so the deploy first writes ARENA_SERVER into their policy. Needs Node 24.
import { writeFileSync } from 'node:fs';
import { originsIn, siteReaching } from '../app/server/hosting.ts';

writeFileSync('vercel.json', JSON.stringify(siteReaching(originsIn('ARENA_SERVER')), null, 2));
