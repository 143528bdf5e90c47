import { Board } from 'petri-life';

const BANNER = {
  position: 'relative',
  padding: '72px 32px',
  color: 'white',
  background: 'linear-gradient(120deg, #1e1b4b, #0f766e)',
} as const;

export function Header() {
  return (
    <header style={BANNER}>
      <Board
        aria-hidden
        cellSize={14}
        density={0.2}
        speed={5}
        autoPlay
        reseed
        editable={false}
        controls={false}
        gridLines={false}
        palette={{ states: { 1: 'rgb(255 255 255 / 0.15)' } }}
        style={{ position: 'absolute', inset: 0, '--petri-board': 'transparent' }}
      />
      <h2 style={{ position: 'relative', margin: 0, fontSize: 36 }}>Notes on emergence</h2>
    </header>
  );
}
