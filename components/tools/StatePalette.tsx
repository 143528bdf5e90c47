import { useEffect, useId, useRef } from 'react';
import type { CellState } from '../../domain/cells/index.ts';
import { behaviourOf, type Rule } from '../../domain/rules/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import type { Tool } from '../../hooks/store/index.ts';
import { canDraw } from '../board/input/gestures.ts';
import { iconPainterOf } from '../board/painting/icons.ts';
import { css } from '../canvas/colours.ts';
import { classes, COVERING } from '../ui/classes.ts';
import { useStateColours, type StateColours } from '../board/inspecting/use-state-colours.ts';

/** Enough for a sharp picture on the densest screens. */
const ICON_PIXELS = 62;

function Swatch({ rule, state, colours }: { rule: Rule; state: CellState; colours?: StateColours }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = ref.current!.getContext('2d');
    if (!context || !colours) return;
    const colour = colours.states[state]!;
    const paintIcon = iconPainterOf(rule, colours.board);
    context.clearRect(0, 0, ICON_PIXELS, ICON_PIXELS);
    context.fillStyle = css(colour);
    if (paintIcon) paintIcon(context, state, colour);
    else context.fillRect(0, 0, ICON_PIXELS, ICON_PIXELS);
  }, [rule, state, colours]);
  return <canvas ref={ref} width={ICON_PIXELS} height={ICON_PIXELS} className="pt:size-5 pt:rounded-sm" />;
}

/** A swatch for each state that can be drawn, and the name of the chosen one. */
export function StateChoices() {
  const t = useTranslate();
  const store = useLifeStore();
  const rule = useLife(({ doc }) => doc.start.rule);
  const brush = useLife((state) => state.brush);
  const [ref, colours] = useStateColours(rule);
  const group = useId();
  const { stateName } = behaviourOf(rule);
  const states = Array.from({ length: rule.states - 1 }, (_, i) => i + 1);
  return (
    <div
      ref={ref}
      role="radiogroup"
      aria-label={t('State to draw')}
      className={classes(
        COVERING,
        'pt:pointer-events-auto pt:max-w-[min(100%,34rem)] pt:flex pt:items-center pt:pointer-fine:min-w-40 pt:pointer-fine:flex-col pt:pointer-fine:px-1 pt:pointer-fine:pt-1.5',
      )}
    >
      <p
        aria-hidden
        className="pt:line-clamp-2 pt:w-22 pt:shrink-0 pt:px-1.5 pt:text-center pt:text-xs pt:font-medium pt:pointer-fine:line-clamp-1 pt:pointer-fine:w-0 pt:pointer-fine:min-w-full"
      >
        {t(stateName(brush))}
      </p>
      <div className="pt:flex pt:overflow-x-auto pt:p-0.5 pt:pointer-fine:p-1 pt:pointer-fine:max-h-27 pt:pointer-fine:flex-wrap pt:pointer-fine:justify-center">
        {states.map((state) => (
          <label
            key={state}
            title={`${state}: ${t(stateName(state))}`}
            className="pt:relative pt:grid pt:size-8 pt:shrink-0 pt:place-items-center pt:rounded-lg pt:border pt:border-transparent pt:outline-accent pt:hover:bg-sunken pt:has-checked:border-ink pt:has-focus-visible:outline-2 pt:pointer-coarse:size-11 pt:pointer-coarse:grow"
          >
            <input
              type="radio"
              name={group}
              aria-label={t(stateName(state))}
              className="pt:absolute pt:inset-0 pt:size-full pt:cursor-pointer pt:opacity-0"
              checked={state === brush}
              onChange={() => store.setState({ brush: state })}
            />
            <Swatch rule={rule} state={state} colours={colours} />
          </label>
        ))}
      </div>
    </div>
  );
}

const DRAWING_TOOLS: readonly Tool[] = ['draw', 'line', 'rectangle'];

/** The states to draw with. It appears only while there is a choice, and something can be drawn. */
export function StatePalette() {
  const wanted = useLife(
    (state) =>
      state.world.rule.states > 2 && DRAWING_TOOLS.includes(state.tool) && canDraw(state) && !state.floating,
  );
  return wanted && <StateChoices />;
}
