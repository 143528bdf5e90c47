import { Board, type Fate, type LifeControls } from 'petri-life';
import { population } from 'petri-life/engine';
import { useRef, useState } from 'react';

function resultOf({ verdict }: Fate) {
  if (verdict.kind !== 'stable' && verdict.kind !== 'extinct') return 'No end is in sight.';
  const ending = verdict.kind === 'stable' ? 'settles' : 'dies out';
  return `It ${ending} at generation ${verdict.since}. ${verdict.since > 1000n ? 'You win!' : 'Try for more.'}`;
}

export function Game() {
  const board = useRef<LifeControls>(null);
  const [fate, setFate] = useState<Fate>();
  return (
    <div>
      <p>Add two cells to these three, so that the pattern takes over 1,000 generations to settle.</p>
      <Board
        ref={board}
        aria-label="Long life"
        pattern="3o!"
        cellSize={28}
        speed={60}
        locked={[{ x: 0, y: 0, width: 3 }]}
        onBeforeChange={(next) => population(next) <= 5n}
        onChange={() => setFate(undefined)}
        onFate={setFate}
      />
      <p style={{ display: 'flex', alignItems: 'center', gap: 12 }}>
        <button onClick={() => board.current?.clear()}>start again</button>
        <output>{fate ? resultOf(fate) : 'Working it out…'}</output>
      </p>
    </div>
  );
}
