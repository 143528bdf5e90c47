import {
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  RotateCcwSquare,
  RotateCwSquare,
} from 'lucide-react';
import { useTranslate } from '../../hooks/react/appearance.tsx';
import { useLifeStore } from '../../hooks/react/context.ts';
import { turnSelection } from '../../hooks/store/selection.ts';
import { IconButton } from '../ui/Button.tsx';

/** They act on the shape that hovers, or else on the selection. */
export function TurnButtons() {
  const t = useTranslate();
  const store = useLifeStore();
  const turns = [
    { turn: 'anticlockwise', icon: RotateCcwSquare, label: t('Rotate left'), shortcut: '[' },
    { turn: 'clockwise', icon: RotateCwSquare, label: t('Rotate right'), shortcut: ']' },
    {
      turn: 'flipHorizontal',
      icon: CaretsToAxisDashedVertical,
      label: t('Flip left to right'),
      shortcut: 'X',
    },
    {
      turn: 'flipVertical',
      icon: CaretsToAxisDashedHorizontal,
      label: t('Flip top to bottom'),
      shortcut: 'Y',
    },
  ] as const;
  return (
    <div className="pt:flex">
      {turns.map(({ turn, ...button }) => (
        <IconButton key={turn} small {...button} onClick={() => turnSelection(store, turn)} />
      ))}
    </div>
  );
}
