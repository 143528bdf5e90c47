import { ALIVE } from '../../domain/cells/index.ts';
import { advance } from '../../domain/engine/index.ts';
import { cellAt, neighboursOf, type World } from '../../domain/world/index.ts';
import { useTranslate } from '../../hooks/react/index.ts';
import { classes } from '../ui/classes.ts';
import { MIDDLE, SIDE, type Lesson } from './lessons.ts';

const SQUARES = Array.from({ length: SIDE * SIDE }, (_, i) => ({ x: i % SIDE, y: Math.floor(i / SIDE) }));

/** The ringed cell is the one to watch. With `counting`, its live neighbours are numbered. */
function MiniBoard({ world, counting }: { world: World; counting: boolean }) {
  const neighbours = neighboursOf(world, MIDDLE, MIDDLE).filter(({ state }) => state === ALIVE);

  function fillAt(x: number, y: number) {
    if (cellAt(world, x, y).state !== ALIVE) return 'pt:fill-sunken';
    return counting || (x === MIDDLE && y === MIDDLE) ? 'pt:fill-cell' : 'pt:fill-cell/35';
  }

  return (
    <svg aria-hidden viewBox={`0 0 ${SIDE * 20} ${SIDE * 20}`} className="pt:w-full">
      {SQUARES.map(({ x, y }) => (
        <rect
          key={`${x},${y}`}
          x={x * 20 + 1}
          y={y * 20 + 1}
          width={18}
          height={18}
          rx={3}
          className={classes('pt:transition-[fill] pt:duration-500', fillAt(x, y))}
        />
      ))}
      {counting &&
        neighbours.map(({ x, y }, i) => (
          <text
            key={i}
            x={Number(x) * 20 + 10}
            y={Number(y) * 20 + 14}
            textAnchor="middle"
            className="pt:fill-on-accent pt:text-[11px] pt:font-semibold"
          >
            {i + 1}
          </text>
        ))}
      <rect
        x={MIDDLE * 20 - 0.5}
        y={MIDDLE * 20 - 0.5}
        width={21}
        height={21}
        rx={4.5}
        strokeWidth={2}
        className="pt:fill-transparent pt:stroke-ink"
      />
    </svg>
  );
}

/** Now and next, side by side. While `stepped` is false the second board shows the first, so that its change can be watched. */
export function RuleExample({
  lesson: { title, text, world },
  stepped,
}: {
  lesson: Lesson;
  stepped: boolean;
}) {
  const t = useTranslate();
  const next = advance(world);
  const fate = cellAt(next, MIDDLE, MIDDLE).state === ALIVE ? t('Next: alive') : t('Next: dead');
  return (
    <li className="pt:flex pt:items-center pt:gap-3 pt:rounded-xl pt:border pt:p-3">
      <div className="pt:grid pt:w-36 pt:shrink-0 pt:grid-cols-2 pt:gap-x-2 pt:gap-y-0.5 pt:text-center pt:text-[11px] pt:leading-tight pt:text-muted pt:sm:w-40">
        <MiniBoard world={world} counting />
        <MiniBoard world={stepped ? next : world} counting={false} />
        <span aria-hidden>{t('Now')}</span>
        <span aria-hidden>{stepped ? fate : t('Next: ?')}</span>
      </div>
      <div className="pt:min-w-0">
        <h4 className="pt:font-semibold">{t(title)}</h4>
        <p className="pt:text-[13px] pt:text-muted">{t(text)}</p>
      </div>
    </li>
  );
}
