import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, Fragment, StrictMode } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Board, Controls, LifeProvider } from '../../../components/index.ts';
import { cellAt, fateOf, LIFE, population, randomWorld, sameCells } from '../../../domain/index.ts';
import { useLifeStore } from '../../../hooks/react/index.ts';
import { resizeViewport, shownLook } from '../../../hooks/store/index.ts';

const BLINKER = '3o!';
const elapse = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));
const soup = (width, height, seed, density) =>
  randomWorld(LIFE, { kind: 'torus', width, height }, { width, height, seed, density });

function show(props, Around = Fragment) {
  const ref = createRef();
  let store;
  function Store() {
    store = useLifeStore();
    return null;
  }
  const board = (now) => (
    <StrictMode>
      <Around>
        <Board ref={ref} {...now}>
          <Store />
        </Board>
      </Around>
    </StrictMode>
  );
  const { rerender } = render(board(props));
  return {
    state: () => store.getState(),
    world: () => ref.current.getWorld(),
    command: (name, ...values) => void act(() => ref.current[name](...values)),
    update: (now) => rerender(board(now)),
    resize: (width, height) => act(async () => resizeViewport(store, { width, height })),
  };
}

/** The cursor starts in the middle of the view, which for the blinker is its middle cell. */
async function press(keys) {
  act(() => screen.getByRole('application').focus());
  await userEvent.keyboard(keys);
}

afterEach(() => vi.useRealTimers());

describe('a background', () => {
  test('takes a seed and a density', () => {
    const board = show({ width: 30, seed: 7, density: 0.1 });
    expect(sameCells(board.world(), soup(30, 30, 7, 0.1))).toBe(true);
    board.update({ width: 30, seed: 8, density: 0.1 });
    expect(sameCells(board.world(), soup(30, 30, 8, 0.1))).toBe(true);
  });

  test('fills its container with cells, plays on when that changes, and reports no edit', async () => {
    const onChange = vi.fn();
    const board = show({ cellSize: 10, seed: 3, autoPlay: true, speed: 0.01, onChange });
    await board.resize(995, 200);
    expect(sameCells(board.state().doc.start, soup(100, 20, 3, 0.35))).toBe(true);
    expect(board.state()).toMatchObject({ running: true, camera: { scale: 10 } });
    board.command('pause');
    await board.resize(300, 200);
    expect(board.state()).toMatchObject({ running: false, world: { topology: { width: 30 } } });
    expect(onChange).not.toHaveBeenCalled();
  });

  test('keeps its size once it has been edited, or if it has one of its own', async () => {
    const board = show({ cellSize: 10 });
    await press('{Enter}');
    const edited = board.world();
    await board.resize(995, 200);
    expect(board.world()).toBe(edited);
    board.update({ cellSize: 5, width: 12 });
    await board.resize(300, 200);
    expect(board.state()).toMatchObject({ camera: { scale: 5 }, world: { topology: { width: 12 } } });
  });

  test('inside a provider, a cell size alone keeps the provider’s pattern and the user’s edits', async () => {
    const board = show({ cellSize: 10 }, (props) => <LifeProvider pattern={BLINKER} {...props} />);
    await board.resize(300, 200);
    expect([population(board.world()), board.state().camera.scale]).toEqual([3n, 10]);
    await press('{Enter}');
    board.update({ cellSize: 6 });
    expect([population(board.world()), board.state().camera.scale]).toEqual([2n, 6]);
  });

  test('inside a provider, a cell size alone fills the container with the provider’s cells', async () => {
    const board = show({ cellSize: 10 }, (props) => <LifeProvider seed={3} density={0.1} {...props} />);
    await board.resize(300, 200);
    expect(sameCells(board.world(), soup(30, 20, 3, 0.1))).toBe(true);
    board.update({ cellSize: 20 });
    expect(sameCells(board.world(), soup(16, 10, 3, 0.1))).toBe(true);
  });

  test('opens a pattern that fits only once the container has been measured', async () => {
    const board = show({ cellSize: 10, topology: 'walls', pattern: '70o!' });
    await board.resize(1000, 100);
    expect(population(board.world())).toBe(70n);
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test.each([
    ['stable', 0.35],
    ['extinct', 0.03],
  ])('is sown again once it is %s, from the next seed and without a message', async (kind, density) => {
    vi.useFakeTimers();
    const { verdict } = fateOf(soup(12, 12, 1, density));
    expect(verdict.kind).toBe(kind);
    const [starts, onChange] = [[], vi.fn()];
    let reached;
    function onGeneration(world) {
      if (world.generation === 0n) starts.push(world);
      else if (starts.length === 1) reached = world.generation;
    }
    const props = { width: 12, seed: 1, density, speed: 50, onGeneration, onChange };
    const board = show({ ...props, autoPlay: true, reseed: true });
    while (starts.length === 1) await elapse(200);
    expect(reached).toBeGreaterThanOrEqual(verdict.since);
    expect(sameCells(starts[1], soup(12, 12, 2, density))).toBe(true);
    expect(board.state()).toMatchObject({ notice: null, past: [] });
    expect(onChange).not.toHaveBeenCalled();

    board.command('goTo', 0);
    await elapse(20_000);
    expect(board.world()).toBe(starts[1]);
  });

  test('is a picture and no tab stop, unless there is something to do', async () => {
    const passive = { editable: false, controls: false };
    const board = show(passive);
    await userEvent.tab();
    expect(document.body).toHaveFocus();
    expect(screen.getByRole('img', { name: 'Game of Life board' })).toBeVisible();
    board.update({ ...passive, onCellClick() {} });
    await userEvent.tab();
    expect(screen.getByRole('application')).toHaveFocus();
  });
});

test.each([
  [{}, true],
  [{ cellSize: 10 }, false],
])('a picture with %j can be dragged: %s', async (props, pans) => {
  const board = show({ pattern: BLINKER, editable: false, controls: false, ...props });
  const [{ camera }, target] = [board.state(), screen.getByRole('img')];
  await userEvent.pointer([
    { keys: '[MouseLeft>]', target, coords: { clientX: 10, clientY: 10 } },
    { target, coords: { clientX: 90, clientY: 10 } },
    { keys: '[/MouseLeft]' },
  ]);
  expect(board.state().camera !== camera).toBe(pans);
});

test('the root takes an id, and aria- and data- attributes', () => {
  show({ id: 'pond', 'aria-label': 'Pond', 'data-testid': 'ours', seed: 1 });
  expect(screen.getByRole('group', { name: 'Pond' })).toBe(screen.getByTestId('ours'));
  expect(screen.getByTestId('ours').id).toBe('pond');
  expect(screen.getByTestId('ours')).not.toHaveAttribute('seed');
});

test('a host’s look wins over a script’s, until it is taken away', () => {
  const props = { pattern: `#C [[ THEME FIRE GRID ]]\nx = 3, y = 1\n${BLINKER}`, script: true };
  const board = show({ ...props, palette: 'ocean', colouring: 'state', gridLines: false });
  expect(shownLook(board.state())).toEqual({ palette: 'ocean', colouring: 'state', gridLines: false });
  board.update(props);
  expect(shownLook(board.state())).toEqual({ palette: 'ember', colouring: 'age', gridLines: true });
  board.update({ palette: { ages: { 1: 'red' } } });
  expect(shownLook(board.state()).colouring).toBe('age');
});

test.each([
  [{ seed: -1 }, /seed must be a whole number/],
  [{ density: 35 }, /density must be from 0 to 1/],
  [{ density: 35, pattern: BLINKER }, /density must be from 0 to 1/],
  [{ cellSize: 0 }, /“cellSize” must be a whole number from 1/],
  [{ palette: 'neon' }, /one of petri, ember/],
  [{ palette: { age: {} } }, /In palette: “age” is not one of states, ages, trail/],
  [{ palette: { states: ['red', 'blue'] } }, /“states” must be an object .* 1 to 255/],
  [{ palette: { ages: { 65: 'red' } } }, /“ages” must be an object .* 1 to 64/],
  [{ palette: { trail: 7 } }, /“7” is not a CSS colour/],
  [{ colouring: 'old' }, /one of state, age/],
  [{ locked: { x: 1, y: 1 } }, /In locked: Give a list/],
  [{ locked: [{ x: 1 }] }, /In locked: “y” must be a number/],
])('%j is explained in place', (props, message) => {
  show(props);
  expect(screen.getByRole('alert')).toHaveTextContent(message);
});

describe('edits', () => {
  test('onBeforeChange turns one down before anything hears of it', async () => {
    const [onChange, onGeneration] = [vi.fn(), vi.fn()];
    const onBeforeChange = vi.fn((next) => population(next) <= 4n);
    const board = show({ pattern: BLINKER, onBeforeChange, onChange, onGeneration });
    await press('{ArrowUp}{Enter}{ArrowUp}{Enter}');
    expect(onBeforeChange.mock.calls.map((worlds) => worlds.map(population))).toEqual([
      [4n, 3n],
      [5n, 4n],
    ]);
    expect(onGeneration.mock.calls.map(([world]) => population(world))).toEqual([3n, 4n]);
    expect(onChange.mock.calls).toEqual([[board.world()]]);
  });

  test('it is asked about our controls and the ref’s edits, but not about props or setWorld', async () => {
    const [ref, onBeforeChange] = [createRef(), vi.fn(() => false)];
    const host = (pattern) => (
      <LifeProvider pattern={pattern} onBeforeChange={onBeforeChange}>
        <Board ref={ref} />
        <Controls />
      </LifeProvider>
    );
    render(host('o!')).rerender(host(BLINKER));
    act(() => void ref.current.setWorld(soup(8, 8, 1, 1)));
    expect(onBeforeChange).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Clear' }));
    await userEvent.click(screen.getByRole('button', { name: 'Random' }));
    act(() => void ref.current.undo());
    expect(onBeforeChange).toHaveBeenCalledTimes(3);
    expect(population(ref.current.getWorld())).toBe(64n);
  });

  test('locked cells stay through drawing and clear, and the lock is live', async () => {
    const board = show({ pattern: BLINKER, locked: [{ x: 1, y: 0 }] });
    await press('{Enter}');
    expect(screen.getByText('Those cells are locked.')).toBeVisible();
    board.command('clear');
    expect([population(board.world()), cellAt(board.world(), 1, 0).state]).toEqual([1n, 1]);
    board.update({ pattern: BLINKER });
    board.command('clear');
    expect(population(board.world())).toBe(0n);
  });

  test('the ref clears, undoes, redoes and fits', async () => {
    const board = show({ pattern: BLINKER, width: 20 });
    const after = (name) => (board.command(name), population(board.world()));
    expect(['clear', 'undo', 'redo'].map(after)).toEqual([0n, 3n, 0n]);
    const { camera } = board.state();
    await press('++');
    expect(board.state().camera).not.toEqual(camera);
    board.command('fit');
    expect(board.state().camera).toEqual(camera);
  });

  test.each([true, false])('onCellClick hears Enter, with editable={%s}', async (editable) => {
    const onCellClick = vi.fn();
    const board = show({ pattern: BLINKER, editable, onCellClick });
    await press('{Enter}');
    expect(onCellClick.mock.calls).toEqual([[{ x: 1n, y: 0n, state: 1 }]]);
    expect(population(board.world())).toBe(editable ? 2n : 3n);
  });
});
