import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { SheetButtons } from '../../../app/web/life/layout/PanelButtons.tsx';
import { LifeProvider, StatsPanel } from '../../../components/index.ts';
import { download } from '../../../components/ui/download.ts';
import { encloses } from '../../../domain/cells/geometry.ts';
import { visibleArea } from '../../../domain/view/camera.ts';
import { useLifeStore } from '../../../hooks/react/context.ts';
import { step } from '../../../hooks/store/index.ts';
import { pan } from '../../../hooks/store/view.ts';
import { arrival } from '../../support/store.ts';

vi.mock('../../../components/ui/download.ts');

const R_PENTOMINO = 'b2o$2o$bo!';
const GOSPER_GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';

/** Resolves to the store once the fate and the populations are known. */
async function show(props, panel = <StatsPanel />) {
  const found = vi.fn();
  function Panel() {
    found(useLifeStore());
    return panel;
  }
  render(
    <LifeProvider {...props}>
      <Panel />
    </LifeProvider>,
  );
  const [store] = found.mock.lastCall;
  const isKnown = ({ fateSearch, series }) =>
    fateSearch.fate && fateSearch.searching === undefined && series?.exact[0] > 0;
  await vi.waitUntil(() => isKnown(store.getState()), { timeout: 20_000 });
  return store;
}

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

async function choose(store, name) {
  await press(name);
  await act(() => arrival(store));
  const state = store.getState();
  const places = state.highlighted.placesAt(state.world.generation);
  return places.filter((place) => encloses(visibleArea(state), place)).length;
}

test('the CSV holds what the chart shows, though nothing has been played', async () => {
  await show({ pattern: R_PENTOMINO });
  await screen.findByRole('img', { name: /from generation 0 to 1,240/ });
  await press('More details');
  await press('Export as CSV');
  const rows = download.mock.lastCall[2].trim().split('\r\n');
  expect([rows.length, rows[1], rows.at(-1)]).toEqual([1242, '0,5', '1240,116']);
});

test('a random fill shows its verdict and two figures, and the rest when it is played or asked for', async () => {
  const store = await show({ seed: 1 });
  const terms = () => screen.getAllByRole('term').map((term) => term.textContent);
  expect(terms()).toEqual(['Generation', 'Population', 'Died out', 'Settled', 'Grew']);
  expect(screen.queryByText('What is left')).toBeNull();

  act(() => step(store));
  expect(await screen.findByText('What is left')).toBeVisible();
  expect(screen.queryByText(/xs4_33|proved|open plane/i)).toBeNull();

  await press('More details');
  expect(terms()).toContain('Measured speed');
  expect(screen.getByText(/open plane/)).toBeVisible();
});

test('the phone’s bar gives the ending of this board, and not that of the plane', async () => {
  const store = await show(
    { pattern: `x = 36, y = 9, rule = B3/S23:T40,40\n${GOSPER_GUN}` },
    <SheetButtons />,
  );
  expect(store.getState().fateSearch.fate.onPlane.kind).toBe('growing');
  expect(await screen.findByRole('button', { name: /^Stats: Will settle at generation/ })).toBeVisible();
});

test('choosing a census row brings its objects into view', async () => {
  const store = await show({ pattern: R_PENTOMINO });
  act(() => pan(store, 10, 0));
  expect(await choose(store, /^glider.*×6$/i)).toBe(6);
});

test('of objects too far apart to be seen together, the nearest is shown', async () => {
  const store = await show({ pattern: '2o99996b2o$2o99996b2o!' });
  await act(async () => store.setState({ camera: { x: 0n, y: 0n, scale: 8 }, follow: false }));
  act(() => pan(store, 0, 5000));
  expect(await choose(store, /^block.*×2$/i)).toBe(1);
  expect(store.getState().camera.scale).toBe(8);
});

test('a census row whose objects are in view leaves the camera alone', async () => {
  const store = await show({ pattern: '2o4b3o$2o!' });
  const { camera } = store.getState();
  expect(await choose(store, /^blinker/i)).toBe(1);
  expect(store.getState().camera).toBe(camera);
});

test.each([
  ['/2/3', 1],
  ['B3/S23', 0],
])('under %s the population says whether it includes dying cells', async (rule, notes) => {
  await show({ pattern: `x = 1, y = 1, rule = ${rule}\no!` });
  expect(screen.queryAllByText('Includes dying cells')).toHaveLength(notes);
});
