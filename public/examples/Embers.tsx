import { Board, type LifeControls } from 'petri-life';
import { useRef, useState } from 'react';

const EMBERS = { ages: { 1: '#fff3bf', 4: '#ff922b', 64: '#c92a2a' }, trail: '#862e9c' };
const COAL = { '--petri-board': '#16121f', '--petri-grid': '#241d33' };
const COMMANDS = ['start', 'pause', 'step', 'reset', 'clear', 'undo', 'redo', 'fit'] as const;

export function Embers() {
  const board = useRef<LifeControls>(null);
  const [generation, setGeneration] = useState(0n);
  return (
    <div>
      <Board
        ref={board}
        aria-label="Embers"
        cellSize={10}
        seed={7}
        controls={false}
        theme="dark"
        palette={EMBERS}
        style={COAL}
        onGeneration={(world) => setGeneration(world.generation)}
      />
      <p style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 6 }}>
        {COMMANDS.map((command) => (
          <button key={command} onClick={() => board.current?.[command]()}>
            {command}
          </button>
        ))}
        <span>{`Generation ${generation}`}</span>
      </p>
    </div>
  );
}
