import {
  distance,
  FIRST_PREDICTED_ID,
  predict,
  type Arena,
  type ArenaCell,
  type PlayerCommand,
  type Input,
  type Player,
  type Report,
} from '../../../domain/arena/index.ts';

/** Beyond this many ticks without news the cells wait, since a longer guess would be a poor one. */
const MOST_TICKS_AHEAD = 20;
/** A wrong prediction is corrected gradually: this share of the error remains after each tick. */
const ERROR_KEPT = 0.87;
/** A larger error is corrected at once. */
const LARGEST_ERROR = 300;
/** The weight of each new measurement of the delay. */
const DELAY_WEIGHT = 0.1;

const STEER_ONLY: ReadonlySet<PlayerCommand> = new Set();
const SPLIT: ReadonlySet<PlayerCommand> = new Set(['split']);

/**
 * Shows the player's own cells where they will be when the server has heard the present input.
 * Each tick it starts from the latest report, and runs the inputs that this does not yet reflect.
 */
export function createPredictor(you: number) {
  const inputs = new Map<number, Input>();
  /**
   * A move that we make in our tick T takes effect in the server's tick T + offset. The measured offset is a running
   * average, and `offset` the whole number in use.
   */
  let measuredOffset: number | undefined;
  let offset = 0;
  /** When we made the splits that the server has yet to hear. */
  let splitsOnTheWay: number[] = [];
  let shown: readonly ArenaCell[] = [];
  let shownAt = 0;
  /** The id under which each cell is drawn. A predicted half keeps its own when the server's takes its place. */
  let drawnIds = new Map<number, number>();
  let nextDrawnId = FIRST_PREDICTED_ID;

  function receive({ heard, splits, arena }: Report): void {
    splitsOnTheWay.splice(0, splits);
    if (heard === null) return;
    // The server has heard a later move, so a split from before it was lost when the connection dropped.
    splitsOnTheWay = splitsOnTheWay.filter((at) => at >= heard);
    const sample = arena.tick - heard;
    if (measuredOffset === undefined || Math.abs(sample - measuredOffset) > MOST_TICKS_AHEAD / 2)
      measuredOffset = sample;
    measuredOffset += DELAY_WEIGHT * (sample - measuredOffset);
    // An offset that followed every wobble would jolt the cells.
    if (Math.abs(measuredOffset - offset) > 0.8) offset = Math.round(measuredOffset);
  }

  /**
   * The inputs that the server's state at `serverTick` does not reflect. A split is among them until the server has
   * heard it, so that it shows neither twice nor not at all.
   */
  function inputsAfter(serverTick: number, now: number): Input[] {
    const first = serverTick - offset + 1;
    const count = measuredOffset === undefined ? 0 : Math.min(now - first + 1, MOST_TICKS_AHEAD);
    return Array.from({ length: count }, (_, i) => ({
      steering: (inputs.get(first + i) ?? inputs.get(now)!).steering,
      commands: splitsOnTheWay.some((at) => Math.max(at, first) === first + i) ? SPLIT : STEER_ONLY,
    }));
  }

  function keepDrawnIds(cells: readonly ArenaCell[]): void {
    const isPredicted = (id: number) => id >= FIRST_PREDICTED_ID;
    const unclaimed = [...drawnIds].filter(([id]) => isPredicted(id)).map(([, drawn]) => drawn);
    const drawnIdOf = (id: number) =>
      (isPredicted(id) ? undefined : drawnIds.get(id)) ?? unclaimed.shift() ?? nextDrawnId++;
    drawnIds = new Map(cells.map(({ id }) => [id, drawnIdOf(id)]));
  }

  /**
   * Adds what remains of the last error to a cell. The error is the gap between where it was drawn and where, by
   * `earlier`, it should have been.
   */
  function smoothed(cell: ArenaCell, earlier: readonly ArenaCell[]): ArenaCell {
    const before = earlier.find(({ id }) => id === cell.id);
    const id = drawnIds.get(cell.id)!;
    const last = shown.find((other) => other.id === id);
    if (!last || !before || distance(last, before) > LARGEST_ERROR) return { ...cell, id };
    const x = cell.x + ERROR_KEPT * (last.x - before.x);
    const y = cell.y + ERROR_KEPT * (last.y - before.y);
    return { ...cell, id, x, y };
  }

  /** The player and the food at our own tick `now`. */
  function advance(latest: Arena, now: number, input: Input): { player?: Player; food: Arena['food'] } {
    inputs.set(now, input);
    if (input.commands.has('split')) splitsOnTheWay.push(now);
    for (const at of inputs.keys()) if (at < now - 2 * MOST_TICKS_AHEAD) inputs.delete(at);
    const reported = latest.players.get(you);
    if (!reported?.cells.length) {
      drawnIds.clear();
      return { player: reported, food: latest.food };
    }
    const pending = inputsAfter(latest.tick, now);
    const states = predict(latest, reported, pending);
    const { players, food } = states.at(-1)!;
    const player = players.get(you)!;
    const isWaiting = pending.length === MOST_TICKS_AHEAD;
    const earlier = (isWaiting ? undefined : states.at(shownAt - now - 1)) ?? states.at(-1)!;
    const before = earlier.players.get(you)!.cells;
    keepDrawnIds(player.cells);
    shown = player.cells.map((cell) => smoothed(cell, before));
    shownAt = now;
    return { player: { ...player, cells: shown }, food };
  }

  return { receive, advance };
}
