import { ALIVE, DEAD } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import { NEAR_LIMIT } from '../../cells/tree/tiles.ts';
import { refuseTooWide } from '../limits.ts';
import { Painter } from './painter.ts';
import { Skimmer } from './rle-skim.ts';
import type { Setting } from './setting.ts';
import { isProse, type Source } from './source.ts';

const BEFORE_A = 64;
const BEFORE_P = 111;
const STATES_PER_PREFIX = 24;
const NEXT_ROW = -1;
const ITEM = /\s*(\d[\d\s]*)?([p-y]\s*[A-X]|#.*|\S)?/y;

/** Reads the runs of an RLE body. A skimmer takes the common items at speed, and leaves any other to `item`. */
export class RleBody {
  private readonly source: Source;
  private readonly setting: Setting;
  readonly painter: Painter;
  private readonly left: number;
  private readonly capitals: boolean;
  at: number;
  x: number;
  y: number;
  right: number;
  /** The part of the position that is too large for `x` and `y`. */
  private farX = 0n;
  private farY = 0n;

  constructor(source: Source, setting: Setting, start: number, left: number, top: number) {
    this.source = source;
    this.setting = setting;
    this.painter = new Painter(setting.depth);
    this.at = start;
    this.x = this.right = this.left = left;
    this.y = top;
    // Some programs write BO$2BO$3O!, which under a two-state rule can mean only one thing.
    const capitals = /[\d\sB$]*O[\d\sBO$]*(?:!|$)/y;
    capitals.lastIndex = start;
    this.capitals = setting.rule.states === 2 && !setting.dropsHistory && capitals.test(source.text);
  }

  /** Says whether the body ended with its `!`. */
  read(): boolean {
    const skimmer = new Skimmer(this.source.text, this.painter);
    const closed = this.readItems(skimmer);
    skimmer.flush();
    return closed;
  }

  private readItems(skimmer: Skimmer): boolean {
    const { source } = this;
    const { text } = source;
    const plainStates = this.setting.dropsHistory ? 2 : this.setting.rule.states;
    while (this.at < text.length) {
      source.reportProgress(this.at);
      if (!this.farX && !this.farY) skimmer.skim(this, this.left, plainStates);
      ITEM.lastIndex = this.at;
      const [whole, digits = '', mark] = ITEM.exec(text)!;
      const start = this.at + whole.length - whole.trimStart().length;
      this.at += whole.length;
      const count = digits.replace(/\s/g, '');
      if (count && (!mark || /^[!#]/.test(mark) || !/[1-9]/.test(count))) {
        source.refuse(msg('A count must be 1 or more, and be followed by what it repeats.'), start);
      }
      if (mark === '!') return true;
      if (mark?.[0] !== '#' && this.startsProse(start)) {
        this.at = start;
        return false;
      }
      if (mark?.[0] === '#') {
        if (!/[\r\n]\s*$/.test(text.slice(Math.max(0, start - 99), start))) source.refuseCharacter(start);
        source.notes.add({ text: mark.trim(), at: start });
      } else if (mark) this.item(count || '1', this.stateOf(mark, this.at - mark.length));
    }
    return false;
  }

  /** With no `!`, an empty line and then words end the cells, as long as no more cells follow. */
  private startsProse(at: number): boolean {
    const { text } = this.source;
    if (!/\n\s*\n\s*$/.test(text.slice(Math.max(0, at - 20), at))) return false;
    const [line] = this.source.lines(at);
    return Boolean(
      line && isProse(line.text, /[p-y]?[A-X]|[\dbox-z.$!]/g) && !/\$|\d[bo]!/.test(text.slice(at)),
    );
  }

  private stateOf(mark: string, at: number): number {
    if (mark === '$') return NEXT_ROW;
    if (mark === 'b' || mark === '.' || (this.capitals && mark === 'B')) return DEAD;
    if (/^[oxyz]$/.test(mark) || (this.capitals && mark === 'O')) return ALIVE;
    if (!/[A-X]$/.test(mark)) this.source.refuseCharacter(at);
    const prefix = mark.length > 1 ? mark.charCodeAt(0) - BEFORE_P : 0;
    return this.setting.stateOf(prefix * STATES_PER_PREFIX + mark.charCodeAt(mark.length - 1) - BEFORE_A, at);
  }

  private item(digits: string, state: number): void {
    if (digits.length > 250) refuseTooWide();
    const count = Number(digits);
    if (state === NEXT_ROW) {
      this.right = Math.max(this.right, this.x);
      this.x = this.left;
      this.farX = 0n;
      if (this.y + count < NEAR_LIMIT) this.y += count;
      else this.farY += BigInt(digits);
      return;
    }
    if (state && (this.farX || this.farY)) {
      this.painter.farRun(this.farX + BigInt(this.x), this.farY + BigInt(this.y), count, state);
    } else if (state) this.painter.run(this.x, this.y, count, state);
    if (this.x + count < NEAR_LIMIT) this.x += count;
    else this.farX += BigInt(digits);
  }
}
