export { mix, readColours, type Rgb } from './colours.ts';
export { dotsOf } from './dots.ts';
export { themePalette } from './palettes.ts';
export { mergedStateDots } from './state-dots.ts';
export { pointerPosition } from './size.ts';
