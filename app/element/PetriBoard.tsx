import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { LIFE } from '../../domain/rules/index.ts';
import type { Result } from '../../domain/text/index.ts';
import { emptyWorld, PLANE } from '../../domain/world/index.ts';
import type { LifeControls, Problem, World } from '../../components/index.ts';
import { ATTRIBUTES, readAttributes } from './attributes.ts';
import { ElementBoard, styleSheet } from './ElementBoard.tsx';
import { fetchPattern, patternInside } from './pattern.ts';
import type { PetriBoardEventMap } from './types.ts';

/** The file that `src` names. */
interface Download {
  readonly address: string;
  readonly request: AbortController;
  result?: Result<Uint8Array>;
}

const NAMES = [...ATTRIBUTES, 'src'];

/** These wait for a listener: the search for a fate needs a worker of its own, and clicks make the board a tab stop. */
const EVENTS_ON_REQUEST = ['fate', 'cellclick'];

/** Without a pattern the board would be random, so this stands in while a file is on its way. */
const BLANK = emptyWorld(LIFE, PLANE);

/** The class is made on demand, because a server that imports this file has no `HTMLElement`. */
export const createElementClass = (): CustomElementConstructor =>
  class PetriBoard extends HTMLElement implements LifeControls {
    static observedAttributes = [...NAMES, ...EVENTS_ON_REQUEST];

    static {
      for (const name of NAMES) {
        Object.defineProperty(this.prototype, name, {
          get(this: PetriBoard) {
            return this.#values.get(name);
          },
          set(this: PetriBoard, value: unknown) {
            this.#set(name, value);
          },
        });
      }
    }

    /** Each attribute or property, whichever was set last. */
    #values = new Map<string, unknown>();
    #controls = createRef<LifeControls>();
    #states = this.attachInternals().states;
    #root?: Root;
    #download?: Download;
    /** Commands that wait for the download. */
    #waiting: (() => void)[] = [];
    #problem?: Problem;
    #listenedTo = new Set<string>();
    #isStale = false;
    #nearness?: IntersectionObserver;
    #content = new MutationObserver(() => this.#renderSoon());

    constructor() {
      super();
      this.attachShadow({ mode: 'open' });
    }

    connectedCallback() {
      // A property that was set before this script ran hides the accessor.
      for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
        this.#set(name, Reflect.get(this, name));
        Reflect.deleteProperty(this, name);
      }
      // A move to another document drops the styles. One without a window shows nothing.
      const view = this.ownerDocument.defaultView;
      if (!view) return;
      this.shadowRoot!.adoptedStyleSheets = [styleSheet(view)];
      if (this.#root) return this.#renderSoon();
      this.#nearness?.disconnect();
      this.#nearness = new view.IntersectionObserver(
        (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#mount(),
        { rootMargin: '200px' },
      );
      this.#nearness.observe(this);
    }

    disconnectedCallback() {
      // An element that is only being moved is back by then, and keeps its board.
      queueMicrotask(() => this.isConnected || this.#unmount());
    }

    attributeChangedCallback(name: string, _old: string | null, value: string | null) {
      this.#set(name, value);
    }

    override addEventListener(...listening: Parameters<HTMLElement['addEventListener']>) {
      super.addEventListener(...listening);
      if (!EVENTS_ON_REQUEST.includes(listening[0])) return;
      this.#listenedTo.add(listening[0]);
      this.#renderSoon();
    }

    start() {
      this.#command((board) => board.start());
    }

    pause() {
      this.#command((board) => board.pause());
    }

    step() {
      this.#command((board) => board.step());
    }

    reset() {
      this.#command((board) => board.reset());
    }

    goTo(generation: bigint | number) {
      this.#command((board) => board.goTo(generation));
    }

    clear() {
      this.#command((board) => board.clear());
    }

    undo() {
      this.#command((board) => board.undo());
    }

    redo() {
      this.#command((board) => board.redo());
    }

    fit() {
      this.#command((board) => board.fit());
    }

    setWorld(world: World) {
      this.#command((board) => board.setWorld(world));
    }

    getWorld() {
      return this.#board().getWorld();
    }

    cellToPixel(cell: Parameters<LifeControls['cellToPixel']>[0]) {
      return this.#board().cellToPixel(cell);
    }

    pixelToCell(pixel: Parameters<LifeControls['pixelToCell']>[0]) {
      return this.#board().pixelToCell(pixel);
    }

    #set(name: string, value: unknown) {
      this.#values.set(name, value ?? undefined);
      this.#renderSoon();
    }

    /** The board as the attributes now describe it, made at once if it has not yet come into sight. */
    #board(): LifeControls {
      if (!this.#root) this.#mount();
      else if (this.#isStale) this.#render();
      return this.#controls.current!;
    }

    #command(give: (board: LifeControls) => void) {
      const board = this.#board();
      if (this.#download && !this.#download.result) this.#waiting.push(() => give(board));
      else give(board);
    }

    #mount() {
      this.#nearness?.disconnect();
      this.#content.observe(this, { childList: true, characterData: true, subtree: true });
      this.#root ??= createRoot(this.shadowRoot!);
      this.#render();
    }

    #unmount() {
      this.#nearness?.disconnect();
      this.#content.disconnect();
      this.#follow(undefined);
      this.#root?.unmount();
      this.#root = undefined;
    }

    /** Waits for the rest of a script's changes, so that `width` and `height` together load the board once. */
    #renderSoon() {
      this.#isStale = true;
      queueMicrotask(() => this.#isStale && this.#render());
    }

    #follow(address: string | undefined) {
      if (address === this.#download?.address) return;
      this.#download?.request.abort();
      this.#waiting = [];
      this.#download = address === undefined ? undefined : { address, request: new AbortController() };
      if (this.#download) void this.#fetch(this.#download);
    }

    async #fetch(download: Download) {
      download.result = await fetchPattern(download.address, download.request.signal);
      if (download !== this.#download) return;
      this.#render();
      for (const command of this.#waiting.splice(0)) command();
    }

    #dispatcherOf = (name: keyof PetriBoardEventMap) => (detail: unknown) => {
      // After React has finished, so that a listener can change attributes and give commands.
      if (detail !== BLANK) queueMicrotask(() => this.dispatchEvent(new CustomEvent(name, { detail })));
    };

    #render() {
      if (!this.#root) return;
      this.#isStale = false;
      const { props, problem: badAttribute } = readAttributes((name) => this.#values.get(name));
      const source = this.#values.get('src') as string | URL | undefined;
      this.#follow(props.pattern === undefined ? source?.toString() : undefined);

      const file = this.#download?.result;
      const problem = file?.ok === false ? file.error : badAttribute;
      // The same problem keeps its identity, so that it is reported once.
      if (problem?.message !== this.#problem?.message) this.#problem = problem;
      const { theme, language } = props;
      const shown =
        this.#download && !file?.ok
          ? { pattern: BLANK, controls: false, editable: false, theme, language }
          : {
              script: true,
              ...props,
              pattern: props.pattern ?? (file?.ok ? file.value : patternInside(this)),
            };
      const ifRequested = (name: keyof PetriBoardEventMap) =>
        shown.pattern !== BLANK && (this.#listenedTo.has(name) || this.hasAttribute(name))
          ? this.#dispatcherOf(name)
          : undefined;
      const board = (
        <ElementBoard
          {...shown}
          ref={this.#controls}
          ownerDocument={this.ownerDocument}
          states={this.#states}
          problem={this.#problem}
          onGeneration={this.#dispatcherOf('generation')}
          onCellClick={ifRequested('cellclick')}
          onBeforeChange={(detail) =>
            this.dispatchEvent(new CustomEvent('beforechange', { detail, cancelable: true }))
          }
          onChange={this.#dispatcherOf('change')}
          onFate={ifRequested('fate')}
          onSuccess={this.#dispatcherOf('success')}
          onError={this.#dispatcherOf('error')}
        />
      );
      // React would render later, and until then the methods would reach no board or the old one.
      flushSync(() => this.#root!.render(board));
    }
  };
