import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { gzipSync } from 'node:zlib';
import { createRef, StrictMode, useEffect, useRef, useState } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  Board,
  Controls,
  LifeProvider,
  setBoardsCacheLimit,
  useFate,
  useLifeControls,
  useLifeState,
} from '../../../components/index.ts';
import * as engine from '../../../domain/index.ts';

const { advance, population, readPattern, sameCells, writePattern } = engine;
const GLIDER = 'bo$2bo$3o!';
const BLINKER = '3o!';
const PLAINTEXT_GLIDER = '.O.\n..O\nOOO';
const worldOf = (text) => readPattern(text).value.world;
const libraryArrives = () => act(() => vi.dynamicImportSettled());
const elapse = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));

/** A board under StrictMode, which repeats every render and effect. */
function show(props) {
  const ref = createRef();
  const board = (now) => (
    <StrictMode>
      <Board ref={ref} {...now} />
    </StrictMode>
  );
  const { rerender } = render(board(props));
  const world = () => ref.current.getWorld();
  return {
    world,
    command: (name, ...values) => void act(() => ref.current[name](...values)),
    update: (now) => rerender(board(now)),
    reaches: (generation) => waitFor(() => expect(world().generation).toBe(generation)),
  };
}

async function pressCell() {
  act(() => screen.getByRole('application').focus());
  await userEvent.keyboard('{ArrowUp}{ArrowUp}{Enter}');
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe('what is on the board', () => {
  const finite = (kind, width, height) => ({ kind, width, height });
  const WALLED = 'x = 3, y = 3, rule = B3/S23:P12,9\nbo$2bo$3o!';

  test('with no props, a paused random 40×40 torus', () => {
    const world = show().world();
    expect(world).toMatchObject({ generation: 0n, topology: finite('torus', 40, 40) });
    expect(population(world)).toBeGreaterThan(400n);
    expect(screen.getByRole('button', { name: 'Start' })).toBeVisible();
  });

  test.each([
    ['RLE', GLIDER],
    ['plaintext', PLAINTEXT_GLIDER],
    ['an apgcode', 'xq4_153'],
    ['Life 1.06', '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2'],
    ['Macrocell', writePattern(worldOf(GLIDER), 'macrocell').value.text],
    ['gzipped bytes', new Uint8Array(gzipSync(GLIDER))],
    ['a World', worldOf(GLIDER)],
  ])('a glider as %s', async (_, pattern) => {
    const { world } = show({ pattern });
    await waitFor(() => expect(population(world())).toBe(5n));
    expect(world().topology).toEqual({ kind: 'plane' });
  });

  test.each([
    [{ width: 10 }, finite('torus', 10, 10)],
    [{ height: 7, topology: 'walls' }, finite('walls', 7, 7)],
    [{ topology: 'plane' }, { kind: 'plane' }],
    [{ pattern: null, rule: null, width: null }, finite('torus', 40, 40)],
    [{ rule: 'B3/S23:P8,6' }, finite('walls', 8, 6)],
    [{ pattern: GLIDER, width: 20, height: 10 }, finite('torus', 20, 10)],
    [{ pattern: GLIDER, topology: 'walls' }, finite('walls', 40, 40)],
    [{ pattern: WALLED }, finite('walls', 12, 9)],
    [{ pattern: WALLED, width: 30 }, finite('walls', 30, 9)],
    [{ pattern: WALLED, topology: 'torus' }, finite('torus', 12, 9)],
    [{ pattern: WALLED, topology: 'plane' }, { kind: 'plane' }],
    [{ pattern: WALLED, rule: 'HighLife' }, finite('walls', 12, 9)],
    [{ pattern: worldOf(WALLED), height: 20 }, finite('walls', 12, 20)],
  ])('%o sets the topology', async (props, topology) => {
    const onError = vi.fn();
    const { world } = show({ ...props, onError });
    await waitFor(() => expect(world().topology).toEqual(topology));
    expect(onError).not.toHaveBeenCalled();
  });

  test.each(['B36/S23', 'HighLife', engine.parseRule('23/36').value])(
    'the rule, as given in way %#',
    (rule) => {
      expect(show({ pattern: GLIDER, rule }).world().rule.notation).toBe('B36/S23');
    },
  );

  test('a changed pattern is loaded, and an equal one leaves the run alone', async () => {
    const board = show({ pattern: worldOf(GLIDER), rule: engine.ruleFromFunction((state) => state) });
    board.command('goTo', 7);
    await board.reaches(7n);
    board.update({ pattern: worldOf(GLIDER), rule: engine.ruleFromFunction((state) => state) });
    expect(board.world().generation).toBe(7n);
    board.update({ pattern: BLINKER });
    expect([board.world().generation, population(board.world())]).toEqual([0n, 3n]);
  });

  test.each([
    { pattern: GLIDER, rule: 'HighLife' },
    { pattern: PLAINTEXT_GLIDER },
    { pattern: new TextEncoder().encode(PLAINTEXT_GLIDER) },
    { pattern: GLIDER, rule: 'WireWorld' },
    { pattern: `x = 3, y = 3, rule = LifeHistory\n${GLIDER}` },
  ])('%j is on the board before the first paint', (props) => {
    expect(population(show(props).world())).toBe(5n);
  });

  test('the latest pattern wins over a library id whose entry is still being fetched', async () => {
    const blinker = worldOf(BLINKER);
    const board = show({ pattern: blinker });
    board.update({ pattern: 'glider' });
    board.update({ pattern: blinker });
    await libraryArrives();
    expect(population(board.world())).toBe(3n);
  });
});

describe('a bad prop', () => {
  test.each([
    [() => ({ pattern: 'x = 3, y = 3\nbo$2b?o$3o!' }), /Line 2, column 6/],
    [() => ({ pattern: '' }), /empty/],
    [() => ({ pattern: 42 }), /must be text/],
    [() => ({ pattern: [[0, 1]] }), /must be text/],
    [() => ({ pattern: { topology: 'torus' } }), /must be text/],
    [() => ({ pattern: new Uint8Array([0, 0, 1, 0, 0, 7]) }), /binary/],
    [() => ({ pattern: GLIDER, width: 2 }), /does not fit/],
    [() => ({ pattern: GLIDER, rule: 'B0/S8/3' }), /B0/],
    [() => ({ rule: 'B9/S' }), /B9/],
    [() => ({ rule: () => 1 }), /ruleFromFunction/],
    [() => ({ width: NaN }), /width must be a whole number/],
    [() => ({ height: 0, width: 4 }), /height must be at least 1/],
    [() => ({ width: 20_000 }), /16,384/],
    [() => ({ topology: 'sphere' }), /torus, walls or plane/],
    [() => ({ speed: -1 }), /speed must be/],
    [() => ({ speed: {}, pattern: PLAINTEXT_GLIDER }), /speed must be/],
  ])('is shown in place and reported once: case %#', async (propsOf, message) => {
    const onError = vi.fn();
    function Host() {
      const [, setProblem] = useState();
      return <Board {...propsOf()} autoPlay onError={(problem) => (onError(problem), setProblem({}))} />;
    }
    render(<Host />, { wrapper: StrictMode });
    expect(await screen.findByRole('alert')).toHaveTextContent(message);
    await libraryArrives();
    expect(onError.mock.calls).toEqual([
      [expect.objectContaining({ message: expect.stringMatching(message) })],
    ]);
  });

  test('leaves the board as it was, and its message goes when it is mended', () => {
    const pattern = worldOf(GLIDER);
    const board = show({ pattern });
    for (const bad of [{ pattern: 7 }, { pattern, speed: 0 }]) {
      board.update(bad);
      expect(screen.getByRole('alert')).toBeVisible();
      expect(board.world()).toBe(pattern);
      board.update({ pattern });
      expect(screen.queryByRole('alert')).toBeNull();
    }
  });

  test('a cache limit out of range is refused at once', () => {
    for (const bytes of [64, NaN, 2 ** 32])
      expect(() => setBoardsCacheLimit(bytes)).toThrow(/16 MiB to 2 GiB/);
  });
});

describe('playing', () => {
  test('the ref steps, goes to, resets, starts, pauses and replaces', async () => {
    const board = show({ pattern: GLIDER, speed: 100 });
    board.command('step');
    await board.reaches(1n);
    board.command('goTo', 10n ** 12n);
    await board.reaches(10n ** 12n);
    expect(sameCells(board.world(), advance(worldOf(GLIDER), 1e12))).toBe(true);
    board.command('reset');
    expect(board.world().generation).toBe(0n);
    vi.useFakeTimers();
    board.command('start');
    await elapse(1000);
    board.command('pause');
    const paused = board.world();
    expect(paused.generation).toBeGreaterThan(2n);
    await elapse(1000);
    expect(board.world()).toBe(paused);
    board.command('setWorld', worldOf(BLINKER));
    expect(population(board.world())).toBe(3n);
  });

  test('a bad command is reported and not thrown', () => {
    const onError = vi.fn();
    const board = show({ pattern: GLIDER, onError });
    board.command('goTo', -1);
    board.command('setWorld', GLIDER);
    expect(onError.mock.calls.map(([{ message }]) => message).join()).toMatch(
      /not a generation.*needs a World/,
    );
    expect(population(board.world())).toBe(5n);
  });

  test('a command given on mounting waits for the pattern', async () => {
    const onGeneration = vi.fn();
    function Host() {
      const ref = useRef();
      useEffect(() => ref.current.goTo(4), []);
      return (
        <Board ref={ref} pattern={new TextEncoder().encode(PLAINTEXT_GLIDER)} onGeneration={onGeneration} />
      );
    }
    render(<Host />);
    await waitFor(() => expect(onGeneration).toHaveBeenCalledTimes(2));
    const seen = onGeneration.mock.calls.map(([world]) => `${world.generation}: ${population(world)}`);
    expect(seen).toEqual(['0: 5', '4: 5']);
  });

  test('autoPlay plays, and speed is live', async () => {
    vi.useFakeTimers();
    const board = show({ pattern: GLIDER, autoPlay: true, speed: 0.01 });
    await elapse(5000);
    expect(board.world().generation).toBe(1n);
    board.update({ pattern: GLIDER, autoPlay: true, speed: 1000 });
    await elapse(2000);
    expect(board.world().generation).toBeGreaterThan(1000n);
  });

  test('autoPlay gives way to reduced motion', () => {
    const listening = { addEventListener() {}, removeEventListener() {} };
    vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduce'), ...listening }));
    show({ pattern: GLIDER, autoPlay: true });
    expect(screen.getByRole('button', { name: 'Start' })).toBeVisible();
  });

  test('onGeneration may pause the board', async () => {
    const onGeneration = ({ generation }) => generation > 0n && board.command('pause');
    const board = show({ pattern: GLIDER, autoPlay: true, speed: 100, onGeneration });
    expect(await screen.findByRole('button', { name: 'Resume' })).toBeVisible();
    expect(board.world().generation).toBe(1n);
  });

  test('onFate is called once for each board', async () => {
    const onFate = vi.fn();
    const board = show({ pattern: GLIDER, onFate });
    await waitFor(() => expect(onFate).toHaveBeenCalled());
    board.command('goTo', 9);
    await board.reaches(9n);
    board.update({ pattern: '2o!', onFate });
    await waitFor(() => expect(onFate.mock.lastCall[0].verdict.kind).toBe('extinct'));
    expect(onFate.mock.calls.map(([{ verdict }]) => verdict.kind)).toEqual(['stable', 'extinct']);
  });
});

describe('editing', () => {
  test('onChange tells of the user’s edits, and not of props', async () => {
    const onChange = vi.fn();
    const board = show({ pattern: GLIDER, onChange });
    board.update({ pattern: BLINKER, onChange });
    await pressCell();
    expect(onChange.mock.calls.map(([world]) => population(world))).toEqual([4n]);
  });

  test('editable={false} and controls={false} take away drawing and buttons', async () => {
    const board = show({ pattern: BLINKER, editable: false });
    await pressCell();
    expect(population(board.world())).toBe(3n);
    board.update({ pattern: BLINKER, controls: false });
    expect(screen.queryByRole('button')).toBeNull();
  });

  test.each([
    ['a World', (world) => world],
    ['RLE', (world) => writePattern(world, 'rle').value.text],
  ])('an edit that is handed back as %s does not load the board again', async (_, handBack) => {
    const onGeneration = vi.fn();
    function Host() {
      const [pattern, setPattern] = useState(BLINKER);
      return <Board {...{ pattern, onGeneration }} onChange={(world) => setPattern(handBack(world))} />;
    }
    render(<Host />);
    await pressCell();
    expect(onGeneration.mock.calls.map(([world]) => population(world))).toEqual([3n, 4n]);
  });
});

describe('a provider', () => {
  function Readout() {
    const generation = useLifeState(({ world }) => world.generation);
    const first = useLifeState(({ initial }) => population(initial));
    const { step } = useLifeControls();
    return <button onClick={step}>{`${first} cells, ${generation}, ${useFate()?.verdict.kind}`}</button>;
  }

  test('shares one board with our components and the host’s, and not with another provider', async () => {
    render(
      [GLIDER, BLINKER].map((pattern) => (
        <LifeProvider key={pattern} pattern={pattern}>
          <Board />
          <Controls />
          <Readout />
        </LifeProvider>
      )),
    );
    await userEvent.click(await screen.findByText('5 cells, 0, stable'));
    expect(await screen.findByText('5 cells, 1, stable')).toBeVisible();
    expect(await screen.findByText('3 cells, 0, stable')).toBeVisible();
    expect(screen.getAllByRole('button', { name: 'Resume' })).toHaveLength(1);
  });

  test('takes its pattern from a Board inside it', async () => {
    const [ref, onChange] = [createRef(), vi.fn()];
    render(
      <LifeProvider onChange={onChange}>
        <Board ref={ref} pattern={GLIDER} autoPlay />
      </LifeProvider>,
      { wrapper: StrictMode },
    );
    await waitFor(() => expect(ref.current.getWorld().generation).toBeGreaterThan(0n));
    expect(population(ref.current.getWorld())).toBe(5n);
    expect(onChange).not.toHaveBeenCalled();
  });

  test('tells a Board inside it of a problem with its own props', () => {
    const onError = vi.fn();
    render(
      <LifeProvider width={0}>
        <Board onError={onError} />
      </LifeProvider>,
      { wrapper: StrictMode },
    );
    expect(onError).toHaveBeenCalledOnce();
  });
});
