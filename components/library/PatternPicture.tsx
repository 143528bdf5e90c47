import {
  createContext,
  useContext,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
} from 'react';
import type { World } from '../../domain/world/index.ts';
import { useFetched, useReducedMotion } from '../../hooks/react/index.ts';
import { watchColours, type ThemeColours } from '../canvas/colours.ts';
import { keepSharp, type CanvasSize } from '../canvas/size.ts';
import { classes } from '../ui/classes.ts';
import { showMiniature } from './miniature.ts';

const Colours = createContext<ThemeColours | undefined>(undefined);

/** A box for pictures. Reading the theme's colours is slow, so it is done once for all of them. */
export function Pictures(props: ComponentPropsWithoutRef<'div'>) {
  const ref = useRef<HTMLDivElement>(null);
  const [colours, setColours] = useState<ThemeColours>();
  useEffect(() => watchColours(ref.current!, setColours), []);
  return (
    <Colours.Provider value={colours}>
      <div ref={ref} {...props} />
    </Colours.Provider>
  );
}

function whenInSight(element: Element, seen: () => void): (() => void) | void {
  if (typeof IntersectionObserver === 'undefined') return seen();
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && seen(),
  );
  observer.observe(element);
  return () => observer.disconnect();
}

export interface PatternPictureProps {
  /** A function is called only once the picture is in sight. Keep it stable, or the picture starts again. */
  world: World | (() => World | Promise<World>);
  /** Ignored under reduced motion. */
  playing: boolean;
  /** Generations a second. */
  speed?: number;
  /** Must give it a height or a ratio. */
  className: string;
}

/** Goes inside `Pictures`. */
export function PatternPicture({ world, playing, speed = 10, className }: PatternPictureProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useContext(Colours);
  const moving = !useReducedMotion() && playing;
  const [seen, setSeen] = useState(false);
  const [size, setSize] = useState<CanvasSize>();
  const get = useMemo(() => (typeof world === 'function' ? world : () => world), [world]);
  const { value: start } = useFetched(seen ? get : undefined);

  useEffect(
    () => (seen ? keepSharp(ref.current!, setSize) : whenInSight(ref.current!, () => setSeen(true))),
    [seen],
  );
  useEffect(() => {
    const context = start && size && theme && ref.current!.getContext('2d');
    return context ? showMiniature(context, size, theme, start, moving ? speed : 0) : undefined;
  }, [start, size, theme, moving, speed]);

  return (
    <span
      className={classes(
        'pt:relative pt:block pt:w-full pt:overflow-hidden pt:rounded-lg pt:border pt:bg-board',
        className,
      )}
    >
      <canvas ref={ref} aria-hidden className="pt:absolute pt:inset-0 pt:size-full" />
    </span>
  );
}
