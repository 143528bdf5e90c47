import {
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  RotateCcwSquare,
  RotateCwSquare,
} from 'lucide-react';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { turnSelection } from '../../hooks/store/index.ts';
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
