/** A code, perhaps with its rule after it as in a Catagolue address. */
export const APGCODE =
  /\b(?:x([spq])(\d+)_((?:[^\s/.,;:)\]?!*"”]|[?!*](?=\w))*)(?:\/([\w-]+))?|(?:yl\d+|ov|zz)_\w+)/i;
