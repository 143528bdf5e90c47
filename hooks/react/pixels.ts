import { useMemo } from 'react';
import { cellUnder, placeOnScreen, type ScreenPoint, type View } from '../../domain/view/index.ts';
import { useLife } from './context.ts';

/** Converts between cells and CSS pixels from the board's top-left corner. */
export interface CellPixels {
  /** Where a cell's top-left corner appears. Fractions are allowed, so add 0.5 to each for its middle. */
  readonly cellToPixel: (cell: { x: number | bigint; y: number | bigint }) => ScreenPoint;
  /** The cell that lies under a pixel. */
  readonly pixelToCell: (pixel: ScreenPoint) => { x: bigint; y: bigint };
}

export const cellPixelsOf = (view: () => View): CellPixels => ({
  cellToPixel: ({ x, y }) => placeOnScreen(view(), x, y),
  pixelToCell: (pixel) => cellUnder(view(), pixel),
});

/**
 * For overlays among a `Board`'s children. The component renders again whenever the view moves.
 * @example const style = { position: 'absolute', ...useCellPixels().cellToPixel({ x: 3, y: 4 }) };
 */
export function useCellPixels(): CellPixels & { /** Pixels a cell. */ readonly scale: number } {
  const camera = useLife((state) => state.camera);
  const viewport = useLife((state) => state.viewport);
  return useMemo(
    () => ({ ...cellPixelsOf(() => ({ camera, viewport })), scale: camera.scale }),
    [camera, viewport],
  );
}
