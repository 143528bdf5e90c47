import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Embers, Game, Header } from '../../../public/examples/index.ts';
import embersSource from '../../../public/examples/Embers.tsx?raw';
import gameSource from '../../../public/examples/Game.tsx?raw';
import headerSource from '../../../public/examples/Header.tsx?raw';
import './examples.css';

const EXAMPLES = [
  ['header', Header, headerSource],
  ['embers', Embers, embersSource],
  ['game', Game, gameSource],
] as const;

for (const [id, Example, source] of EXAMPLES) {
  createRoot(document.getElementById(id)!).render(
    <StrictMode>
      <Example />
      <details>
        <summary>The whole source</summary>
        <pre>{source}</pre>
      </details>
    </StrictMode>,
  );
}
