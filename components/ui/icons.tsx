import {
  CircleAlert,
  Focus,
  Info,
  Maximize,
  Minus,
  Pause,
  Pencil,
  Play,
  Plus,
  RotateCcw,
  X,
  type IconNode,
} from 'lucide';
import { createElement, type ComponentType } from 'react';

export type Icon = ComponentType<{ size?: number; className?: string; 'aria-hidden'?: boolean }>;

const drawn = (shapes: IconNode): Icon =>
  function Glyph({ size, className }) {
    return (
      <svg
        aria-hidden
        viewBox="0 0 24 24"
        width={size}
        height={size}
        className={className}
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        {shapes.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
      </svg>
    );
  };

/** The Lucide icons of a lone board, drawn from their data: lucide-react's own code would add 2 kB to it. */
export const BOARD_ICONS = {
  close: drawn(X),
  edit: drawn(Pencil),
  error: drawn(CircleAlert),
  fit: drawn(Maximize),
  follow: drawn(Focus),
  info: drawn(Info),
  pause: drawn(Pause),
  play: drawn(Play),
  reset: drawn(RotateCcw),
  zoomIn: drawn(Plus),
  zoomOut: drawn(Minus),
};
