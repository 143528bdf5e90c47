import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { moveFloating } from '../../hooks/store/index.ts';
import { IconButton } from '../ui/Button.tsx';

/** They move the hovering shape by one cell, which a finger cannot do where cells are small. */
export function NudgeButtons() {
  const t = useTranslate();
  const store = useLifeStore();
  const nudges = [
    { icon: ArrowLeft, label: t('One cell left'), right: -1n, down: 0n },
    { icon: ArrowUp, label: t('One cell up'), right: 0n, down: -1n },
    { icon: ArrowDown, label: t('One cell down'), right: 0n, down: 1n },
    { icon: ArrowRight, label: t('One cell right'), right: 1n, down: 0n },
  ];
  function nudge(right: bigint, down: bigint) {
    const { x, y } = store.getState().floating!.area;
    moveFloating(store, { x: x + right, y: y + down });
  }
  return (
    <div className="pt:hidden pt:pointer-coarse:flex">
      {nudges.map(({ right, down, ...button }) => (
        <IconButton key={button.label} small {...button} onClick={() => nudge(right, down)} />
      ))}
    </div>
  );
}
