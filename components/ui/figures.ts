import { useLanguage } from '../../hooks/react/index.ts';

/** Writes a number in full up to so many digits, and beyond that like 1.235E45, so that it keeps to its place. */
export function useFigure(maxDigits = 15): (value: bigint | number) => string {
  const { code } = useLanguage();
  return (value) =>
    value.toLocaleString(
      code,
      value < 10 ** maxDigits ? undefined : { notation: 'scientific', maximumFractionDigits: 3 },
    );
}
