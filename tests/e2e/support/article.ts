import { readFileSync } from 'node:fs';
import { serveOtherSite } from './other-site.ts';

const example = (name) => readFileSync(new URL(`../../../public/examples/${name}`, import.meta.url), 'utf8');

/** The site's example article, as an author would publish it elsewhere. */
export const serveArticle = (siteURL) =>
  serveOtherSite({
    '/': example('gosper-gun.html').replaceAll(/(?<=(src|href)=")\//g, `${siteURL}/`),
    '/article.css': example('article.css'),
  });
