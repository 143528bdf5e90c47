export { mix, readColours, type Rgb } from './colours.ts';
export { dotsOf, mergedStateDots } from './dots.ts';
export { themePalette } from './palettes.ts';
export { pointerPosition } from './size.ts';
