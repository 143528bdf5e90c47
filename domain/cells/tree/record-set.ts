/**
 * Gives ids to fixed-width records of 32-bit words, the same id to equal records. The all-zero record is 0.
 * A Map with string keys would do the same, at many times the cost for a million nodes.
 */
export class RecordSet {
  /** Fill this, then call `add`. */
  readonly draft: Int32Array;
  records: Int32Array;
  count = 1;
  private slots = new Int32Array(64);

  constructor(width: number) {
    this.draft = new Int32Array(width);
    this.records = new Int32Array(width * 32);
  }

  add(): number {
    const { draft, records, slots } = this;
    const width = draft.length;
    let any = 0;
    for (let i = 0; i < width; i++) any |= draft[i]!;
    if (any === 0) return 0;

    const mask = slots.length - 1;
    let slot = hash(draft, 0, width) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = slots[slot]!;
      let i = 0;
      while (i < width && records[id * width + i] === draft[i]) i++;
      if (i === width) return id;
    }
    const id = this.count++;
    for (let i = 0; i < width; i++) records[id * width + i] = draft[i]!;
    slots[slot] = id;
    if (this.count * 2 === slots.length) this.grow();
    return id;
  }

  addFour(a: number, b: number, c: number, d: number): number {
    const { draft } = this;
    draft[0] = a;
    draft[1] = b;
    draft[2] = c;
    draft[3] = d;
    return this.add();
  }

  /** A copy of the records, without spare room. */
  packed(): Int32Array {
    return this.records.slice(0, this.count * this.draft.length);
  }

  private grow(): void {
    const width = this.draft.length;
    const records = new Int32Array(this.records.length * 2);
    records.set(this.records);
    const slots = new Int32Array(this.slots.length * 2);
    const mask = slots.length - 1;
    for (let id = 1; id < this.count; id++) {
      let slot = hash(records, id * width, width) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = id;
    }
    this.records = records;
    this.slots = slots;
  }
}

function hash(words: Int32Array, start: number, width: number): number {
  let mixed = 0;
  for (let i = start; i < start + width; i++) {
    mixed = Math.imul(mixed ^ words[i]!, 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}
