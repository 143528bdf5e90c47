// The browser draws the text or the picture, at one pixel for each cell.
import type { Pixels } from '../../../../domain/cells/index.ts';

function drawn(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): Pixels {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d', {
    willReadFrequently: true,
  })!;
  draw(context);
  return context.getImageData(0, 0, size.width, size.height);
}

/** Black letters, of which a capital is `height` pixels tall. */
export function pixelsOfText(text: string, height: number): Pixels {
  const font = `${height / 0.72}px Verdana, 'DejaVu Sans', sans-serif`;
  const ruler = Object.assign(document.createElement('canvas').getContext('2d')!, { font });
  // Each letter starts on a whole pixel, so that equal letters become equal cells.
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const runs = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\P{L}]*$/u.test(text) ? letters : [text];
  const widths = runs.map((run) => Math.ceil(ruler.measureText(run).width));
  const width = widths.reduce((sum, more) => sum + more, 2 * height);
  return drawn(width, 3 * height, (context) => {
    context.font = font;
    let x = height;
    runs.forEach((run, i) => {
      context.fillText(run, x, 2 * height);
      x += widths[i]!;
    });
  });
}

/** The picture, with its longer side `side` pixels long. */
export function pixelsOfImage(image: HTMLImageElement, side: number): Pixels {
  // An SVG may have no size of its own.
  const [width, height] = [image.naturalWidth || side, image.naturalHeight || side];
  const scale = side / Math.max(width, height);
  return drawn(width * scale, height * scale, (context) => {
    context.imageSmoothingEnabled = scale < 1;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  });
}
