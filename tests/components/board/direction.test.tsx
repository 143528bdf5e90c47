import { act, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, StrictMode } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Board, useCellPixels } from '../../../components/index.ts';
import { rect } from '../../../domain/cells/index.ts';
import { population } from '../../../domain/index.ts';
import { useLifeStore } from '../../../hooks/react/index.ts';
import { chosenLoop, open } from '../../../hooks/store/index.ts';

const GLIDER = 'bo$2bo$3o!';
const scripted = (script, cells = GLIDER) => `#C [[ ${script} ]]\n${cells}`;

/** The director comes first, and then the parts that the pattern asks for. */
async function partsArrive() {
  await act(() => vi.dynamicImportSettled());
  await act(() => vi.dynamicImportSettled());
}

const SLOW = { timeout: 20_000 };

/** A board of 400×400 pixels, which shrinks a script's zooms by a sixth, with every generation that it has shown. */
async function show(props) {
  const ref = createRef();
  const shown = [];
  const found = {};
  function Probe() {
    found.store = useLifeStore();
    return null;
  }
  const board = (now) => (
    <StrictMode>
      <Board ref={ref} onGeneration={(world) => shown.push(Number(world.generation))} {...now}>
        <Probe />
        {now.children}
      </Board>
    </StrictMode>
  );
  const { rerender } = render(board(props));
  await partsArrive();
  return {
    shown,
    state: () => found.store.getState(),
    subscribe: (listener) => found.store.subscribe(listener),
    update: (now) => rerender(board(now)),
    pixelOf: (x, y) => ref.current.cellToPixel({ x, y }),
    cellAt: (left, top) => ref.current.pixelToCell({ left, top }),
    open: (...opening) => act(() => open(found.store, ...opening)),
    start: () => void act(() => ref.current.start()),
    async goTo(generation) {
      void act(() => ref.current.goTo(generation));
      await waitFor(() => expect(ref.current.getWorld().generation).toBe(BigInt(generation)), SLOW);
    },
    turns: (count) =>
      waitFor(
        () => expect(shown.filter((now, i) => now < shown[i - 1]).length).toBeGreaterThanOrEqual(count),
        SLOW,
      ),
  };
}

const MIDDLE = { left: 200, top: 200 };

afterEach(() => vi.unstubAllGlobals());

describe('view', () => {
  test('frames a rectangle, is live, and lets the reader look round and get back', async () => {
    const props = { pattern: GLIDER, view: { x: 10, y: 20, width: 40, height: 20 } };
    const board = await show(props);
    expect(board.pixelOf(30, 30)).toEqual(MIDDLE);
    expect(board.cellAt(201, 199)).toEqual({ x: 30n, y: 29n });
    const framed = board.pixelOf(10, 20);

    await userEvent.click(screen.getByRole('button', { name: 'Zoom in' }));
    board.update({ ...props, view: { ...props.view } });
    expect(board.pixelOf(10, 20)).not.toEqual(framed);
    await userEvent.click(screen.getByRole('button', { name: 'Back to the framed view' }));
    expect(board.pixelOf(10, 20)).toEqual(framed);
    expect(screen.queryByRole('button', { name: 'Back to the framed view' })).toBeNull();

    board.update({ ...props, view: { x: 0n, y: 0n, width: 10n, height: 10n } });
    expect(board.pixelOf(5, 5)).toEqual(MIDDLE);
  });

  test('with a velocity keeps a ship still, however far it goes and after a zoom', async () => {
    const board = await show({ pattern: GLIDER, view: { dx: 1, dy: 1, period: 4 } });
    const before = board.pixelOf(0, 0);
    await board.goTo(2n ** 70n);
    expect(board.pixelOf(2n ** 68n, 2n ** 68n)).toEqual(before);
    await userEvent.click(screen.getByRole('button', { name: 'Zoom in' }));
    await board.goTo(8);
    expect(board.pixelOf(3.5, 3.5)).toEqual(MIDDLE);
  });

  test('stays put as “fit”, and goes along as “follow”', async () => {
    const board = await show({ pattern: GLIDER, view: 'fit' });
    await board.goTo(400);
    expect(board.pixelOf(1.5, 1.5)).toEqual(MIDDLE);
    board.update({ pattern: GLIDER, view: 'follow' });
    expect(board.pixelOf(101, 101).left).toBeLessThan(260);
  });
});

describe('loop', () => {
  test.each([
    [5, 0, 4],
    [{ from: 20, to: 24 }, 20, 23],
  ])('%j shows only generations %i to %i', async (loop, first, last) => {
    const board = await show({ pattern: GLIDER, loop, speed: 45, autoPlay: true });
    await board.turns(2);
    expect(board.shown.slice(1).filter((generation) => generation < first || generation > last)).toEqual([]);
  });

  test('plays on through an empty board', async () => {
    // Even the longest frame is less than one turn, which would look like standing still.
    const board = await show({ pattern: '2o!', loop: 50, speed: 150, autoPlay: true });
    await board.turns(1);
    expect(board.state().running).toBe(true);
  });

  test('stops at a generation at any speed, and can be played on from there', async () => {
    const board = await show({ pattern: GLIDER, loop: { stop: 37 }, speed: 'max', autoPlay: true });
    await waitFor(() => expect([board.state().running, board.shown.at(-1)]).toEqual([false, 37]), SLOW);
    board.start();
    await waitFor(() => expect(board.shown.at(-1)).toBeGreaterThan(37), SLOW);
  });

  test('of one period keeps pace with a ship', async () => {
    const board = await show({ pattern: GLIDER, loop: 'period' });
    await waitFor(() => expect(board.state().cycle).toMatchObject({ since: 0n, period: 4 }), SLOW);
    const before = board.pixelOf(0, 0);
    await board.goTo(4);
    expect(board.pixelOf(1, 1)).toEqual(before);
  });

  test('of a gun’s period begins once its gliders reach out of the view', async () => {
    const board = await show({ pattern: 'gosper-glider-gun', loop: 'period' });
    await waitFor(() => expect(board.state().cycle).toMatchObject({ period: 30, dx: 0 }), SLOW);
    const corner = board.cellAt(400, 400);
    // A glider leaves the gun at about row 10, and needs four generations for each further row.
    expect(board.state().cycle.since).toBeGreaterThan((corner.y - 15n) * 4n);
  });
});

test('marks are listed for a screen reader, as text', async () => {
  const marks = [
    { kind: 'label', x: 1, y: 2, text: '<b>{text}</b>' },
    { kind: 'box', x: 0, y: 0, width: 3, height: 3, from: 4, to: 8, text: 'Glider' },
  ];
  await show({ pattern: GLIDER, marks });
  const items = within(screen.getByRole('list', { name: 'Marks on the board' })).getAllByRole('listitem');
  expect(items.map((item) => item.textContent)).toEqual([
    'Label at 1, 2. <b>{text}</b>',
    'Box of 3×3 cells at 0, 0. Glider (generations 4 to 8)',
  ]);
});

test.each([
  [{ view: 'near' }, /In view: .*“near”/],
  [{ view: { x: 0, y: 0, width: 0, height: 4 } }, /“width” must be a whole number from 1/],
  [{ loop: { from: 9, to: 9 } }, /In loop: “to” .* from 10/],
  [{ loop: NaN }, /In loop: .*NaN/],
  [{ marks: [{ kind: 'label', x: 0, y: 0, txt: 'a' }] }, /marks\[0\]: “txt”/],
  [{ marks: 'label' }, /must be a list/],
])('%j is reported once, until it is mended', async (bad, message) => {
  const onError = vi.fn();
  const board = await show({ pattern: GLIDER, onError, ...bad });
  board.update({ pattern: GLIDER, onError, ...structuredClone(bad) });
  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect([onError.mock.calls.length, population(board.state().world)]).toEqual([1, 5n]);
  board.update({ pattern: GLIDER });
  expect(screen.queryByRole('alert')).toBeNull();
});

describe('a script', () => {
  const pattern = scripted('ZOOM 12 X 10 GPS 20 LOOP 6 AUTOSTART STARS ANGLE 30');

  test('is ignored unless it is asked for', async () => {
    const board = await show({ pattern });
    expect(board.state()).toMatchObject({ running: false, speed: 10, notice: null });
    board.update({ pattern, script: true });
    await board.turns(1);
    expect([board.state().speed, board.state().camera.scale, board.pixelOf(11.5, 1.5)]).toEqual([
      20,
      10,
      MIDDLE,
    ]);
  });

  test('tells a reader nothing of the commands that are not obeyed', async () => {
    expect((await show({ pattern, script: true })).state().notice).toBeNull();
  });

  test('gives way to props', async () => {
    const board = await show({ pattern, script: true, speed: 3, autoPlay: false, view: 'fit' });
    expect([board.state().running, board.state().speed, board.pixelOf(1.5, 1.5)]).toEqual([false, 3, MIDDLE]);
  });

  test('takes the camera smoothly from waypoint to waypoint', async () => {
    const board = await show({ pattern: scripted('Z 6 T 100 X 40 Z 24 T 200 Y 10'), script: true });
    await board.goTo(50);
    expect([board.state().camera.scale, board.pixelOf(21.5, 1.5)]).toEqual([10, MIDDLE]);
    await board.goTo(900);
    expect([board.state().camera.scale, board.pixelOf(41.5, 11.5)]).toEqual([20, MIDDLE]);
  });

  test('waits out each pause, on every turn of its loop and at any speed', async () => {
    const pattern = scripted('AUTOSTART STEP 50 PAUSE 0.05 X 5 T 7 PAUSE 0.05 X 9 LOOP 20');
    const board = await show({ pattern, script: true });
    const left = [];
    board.subscribe(({ world }, before) => {
      if (world !== before.world) left.push(`${before.world.generation} after ${before.pausedFor}`);
    });
    await waitFor(
      () => expect(left.filter((step) => step === '7 after 0.05').length).toBeGreaterThan(1),
      SLOW,
    );
    expect(new Set(left.filter((step) => /^[07] /.test(step)))).toEqual(
      new Set(['0 after 0.05', '7 after 0.05']),
    );
  });

  test('neither starts nor glides for a reader who prefers reduced motion', async () => {
    vi.stubGlobal('matchMedia', (query) =>
      Object.assign(new EventTarget(), { matches: query.includes('reduce') }),
    );
    const board = await show({ pattern: scripted('AUTOSTART T 100 X 40'), script: true });
    expect(board.state().running).toBe(false);
    await board.goTo(50);
    expect(board.pixelOf(1.5, 1.5)).toEqual(MIDDLE);
  });

  test('leaves nothing behind for the next board', async () => {
    const board = await show({ pattern, script: true });
    board.open({ start: board.state().doc.start }, { view: rect(100, 100, 10, 10) });
    expect([board.pixelOf(105, 105), board.state().track, chosenLoop(board.state())]).toEqual([
      MIDDLE,
      null,
      undefined,
    ]);
  });

  test('cannot make a rule flash', async () => {
    await show({ pattern: scripted('AUTOSTART GPS 60'), rule: 'B0/S', width: 8, script: true });
    expect(await screen.findByText('This rule flashes, so it is slowed down.')).toBeInTheDocument();
  });
});

test('a library id is a pattern, and a wrong one says so', async () => {
  const board = await show({ pattern: 'gosper-glider-gun', width: 60 });
  await partsArrive();
  expect([population(board.state().world), board.state().world.topology.width]).toEqual([36n, 60]);
  board.update({ pattern: 'glidr' });
  expect(await screen.findByRole('alert')).toHaveTextContent(/no pattern called “glidr”/);
});

test('children can place themselves on cells', async () => {
  function Pin() {
    return <i data-testid="pin" style={useCellPixels().cellToPixel({ x: 5, y: 5 })} />;
  }
  await show({ pattern: GLIDER, view: { x: 0, y: 0, width: 10, height: 10 }, children: <Pin /> });
  expect(screen.getByTestId('pin')).toHaveStyle({ left: '200px', top: '200px' });
});
