// Ways of writing a rule of long range that LifeViewer and Catagolue have, and Golly lacks.

/** By the letter after L: the neighbours of a triangle that points down, in its own row and those above and below. */
const TRIANGULAR_SHAPES: Readonly<Record<string, string>> = {
  E: '..o.. .o.o. .....',
  V: 'oo.oo o...o .ooo.',
  I: 'o.o.o .o.o. ..o..',
  O: '.o.o. o...o .o.o.',
  B: '.ooo. oo.oo .o.o.',
  R: 'o...o ..... ..o..',
};

/** X, Y and Z count 10, 11 and 12. */
const DIGITS = '0123456789XYZ';
const LIST = String.raw`[\dXYZ]*`;
const ENDING = String.raw`(?:/[CG]?(?<states>\d+))?(?<shape>L[EVIOBR]?|HT)$`;
const WITH_SHAPE = [
  new RegExp(`^B(?<birth>${LIST})/?S(?<survival>${LIST})${ENDING}`),
  new RegExp(`^S?(?<survival>${LIST})/B?(?<birth>${LIST})${ENDING}`),
];

/** The range and the part after N. */
function neighbourhoodOf(shape: string): [range: number, neighbourhood: string] {
  const picture = TRIANGULAR_SHAPES[shape.slice(1)];
  if (!picture) return [1, shape === 'L' ? 'L' : '3'];
  const places = `.....${picture.replaceAll(' ', '')}.....`;
  const bits = (places.slice(0, 12) + places.slice(13)).replaceAll('.', '0').replaceAll('o', '1');
  return [2, `@${parseInt(bits, 2).toString(16).padStart(6, '0')}L`];
}

/** Triangles and the tripod, as in `B456/S34L` and `B2/S1HT`. */
function fromShapeSuffix(text: string): string | undefined {
  const groups = WITH_SHAPE.map((spelling) => spelling.exec(text)).find(Boolean)?.groups;
  if (!groups) return undefined;
  const { birth = '', survival = '', states = '2', shape = '' } = groups;
  const [range, neighbourhood] = neighbourhoodOf(shape);
  const counts = (list: string) => Array.from(list, (digit) => DIGITS.indexOf(digit)).join();
  return `R${range},C${states},S${counts(survival)},B${counts(birth)},N${neighbourhood}`;
}

/** The counts whose bits are set in a hexadecimal number. Its lowest bit stands for 1. */
const countsInMask = (digits: string) =>
  Array.from(BigInt(`0x${digits}`).toString(2))
    .reverse()
    .flatMap((bit, place) => (bit === '1' ? place + 1 : []));

/** Catagolue's `g4r2b3t4s10t19`, and `r2b000008s03ff00` with a mask for each list and `z` for survival on 0. */
function fromCatagolue(text: string): string | undefined {
  const [, states = '2', range, rest = ''] = /^(?:G(\d+))?R(\d{1,2})B(.*)$/.exec(text) ?? [];
  const spans = /^(\d+)T(\d+)S(\d+)T(\d+)$/.exec(rest);
  if (spans) return `R${range},C${states},M1,S${spans[3]}..${spans[4]},B${spans[1]}..${spans[2]}`;
  const [, birth = '', survival = '', zero] = /^([\dA-F]+)S([\dA-F]+)(Z?)$/.exec(rest) ?? [];
  const length = Number(range) * (Number(range) + 1);
  if (!birth || birth.length !== length || survival.length !== length) return undefined;
  const survivals = [...(zero ? [0] : []), ...countsInMask(survival)];
  return `R${range},C${states},S${survivals.join()},B${countsInMask(birth).join()}`;
}

/** The same rule as Golly writes it, if the text is in one of these notations. */
export const inGollysNotation = (text: string): string | undefined =>
  fromShapeSuffix(text.toUpperCase()) ?? fromCatagolue(text.toUpperCase());
