import { createStore, type StoreApi } from 'zustand/vanilla';
import { plainRuleOf, ruleOf, type Rule } from '../../../domain/rules/index.ts';
import { emptyHaul, requireSymmetry, searchableRule, type Haul } from '../../../domain/search/index.ts';
import { attempt, msg, refuse, type Problem } from '../../../domain/text/index.ts';
import { ruleAndTopologyOf } from '../../../domain/world/index.ts';
import type { SearchChoice } from '../../workers/search-jobs.ts';
import { createSearchWorker } from '../../workers/workers.ts';
import { freshSoups, RateMeter, searchOnCore } from './cores.ts';
import { nextFind, rareNewcomers, type Find } from './finds.ts';
import { KeptHaul, type HaulArchive, type Imported, type SaveResult } from './kept-haul.ts';

/** Reads a rule's name or string. A History or Super rule stands for its plain one. Throws its refusal. */
export function ruleToSearch(text: string): Rule {
  const { rule, topology } = ruleAndTopologyOf(text);
  if (topology)
    refuse(msg('Soups are searched on the open plane, so leave out the colon and what follows it.'));
  return searchableRule(plainRuleOf(rule));
}

export const availableCores = (): number => navigator.hardwareConcurrency || 1;

export interface SearchState {
  readonly choice: SearchChoice;
  readonly cores: number;
  /** `checking` tries whether the rule is explosive. */
  readonly phase: 'paused' | 'checking' | 'running';
  /** Null until it has been read. It grows only once soups are stored, so a reload takes back nothing that was shown. */
  readonly haul: Haul | null;
  readonly saveFailure: SaveResult['saveFailure'];
  /** Soups a second. */
  readonly rate: number | null;
  /** Why the rule cannot be searched, or why the search stopped. */
  readonly refusal: Problem | null;
  readonly find: Find | null;
  /** The apgcodes of the rare objects that were first seen on this visit. */
  readonly newcomers: ReadonlySet<string>;

  readonly choose: (choice: SearchChoice) => Promise<void>;
  readonly setCores: (cores: number) => void;
  readonly start: () => Promise<void>;
  readonly pause: () => Promise<void>;
  /** Stores what is waiting, and takes up what other tabs have stored. */
  readonly save: () => Promise<Haul>;
  readonly hasUnsavedSoups: () => boolean;
  /** Merges a haul into the search of its own rule and symmetry, or replaces that, and shows it. Throws its refusal. */
  readonly importHaul: (haul: Haul, replacing?: boolean) => Promise<Imported>;
  /** Deletes the search that is shown. */
  readonly startOver: () => Promise<void>;
}

export type SearchStore = StoreApi<SearchState>;

const SAVE_EVERY_MS = { least: 400, most: 10_000 };
/** A large haul is saved less often, so that saving takes no more than this share of the time. */
const SAVING_SHARE = 1 / 10;

function freshFor(choice: SearchChoice) {
  const searchable = attempt(() => requireSymmetry(searchableRule(choice.rule), choice.symmetry));
  const refusal = searchable.ok ? null : searchable.error;
  return { choice, refusal, haul: null, saveFailure: null, find: null, newcomers: new Set<string>() };
}

const keyOf = ({ rule, symmetry }: SearchChoice) => `${rule.notation} ${symmetry}`;

interface SearchOptions {
  readonly archive: HaulArchive;
  readonly choice: SearchChoice;
  readonly cores: number;
}

/** It starts paused and unread: `save` reads the stored haul. */
export function createSearchStore({ archive, choice: firstChoice, cores }: SearchOptions): SearchStore {
  /** The hauls of earlier choices are kept too, since they may hold soups that could not be stored. */
  const hauls = new Map<string, KeptHaul>();
  const checked = new Set<string>();
  let run = new AbortController();
  let nextSaveAt = 0;

  function keptFor(choice: SearchChoice): KeptHaul {
    const empty = emptyHaul(choice.rule.notation, choice.symmetry);
    const kept = hauls.get(keyOf(choice)) ?? new KeptHaul(archive, empty);
    hauls.set(keyOf(choice), kept);
    return kept;
  }

  return createStore<SearchState>((set, get) => {
    function noteFinds(before: Haul, after: Haul) {
      const rare = rareNewcomers(before, after);
      if (rare.length === 0) return;
      set(({ find, newcomers }) => ({
        find: nextFind(find, rare, { afterSoups: before.soups, at: performance.now() }),
        newcomers: new Set([...newcomers, ...rare.map(({ apgcode }) => apgcode)]),
      }));
    }

    async function save() {
      const { choice } = get();
      const kept = await keptFor(choice).save();
      const { choice: shown, haul: before, phase } = get();
      if (shown !== choice) return kept.haul;
      if (before && phase === 'running') noteFinds(before, kept.haul);
      set(kept);
      return kept.haul;
    }

    // Batches set the pace of saving, because timers are held back in a hidden tab.
    async function saveIfDue(meter: RateMeter) {
      const began = performance.now();
      if (began < nextSaveAt) return;
      nextSaveAt = Infinity;
      set({ rate: meter.rate });
      await save();
      const wait = (performance.now() - began) / SAVING_SHARE;
      nextSaveAt = began + Math.min(SAVE_EVERY_MS.most, Math.max(SAVE_EVERY_MS.least, wait));
    }

    function stop() {
      run.abort();
      run = new AbortController();
      set({ phase: 'paused', rate: null });
    }

    async function pause() {
      stop();
      await save();
    }

    async function giveUp(refusal: Problem) {
      set({ refusal });
      await pause();
    }

    function startCores(firstWorker = createSearchWorker(get().cores)) {
      const { choice, cores } = get();
      const kept = keptFor(choice);
      const meter = new RateMeter(performance.now());
      const onBatch = (batch: Haul) => {
        kept.add(batch);
        meter.add(batch.soups, performance.now());
        void saveIfDue(meter);
      };
      set({ phase: 'running' });
      const workers = [firstWorker, ...Array.from({ length: cores - 1 }, () => createSearchWorker(cores))];
      for (const worker of workers) {
        void searchOnCore(worker, { ...choice, range: freshSoups() }, run.signal, onBatch).then(
          (problem) => problem && giveUp(problem),
        );
      }
    }

    async function choose(choice: SearchChoice) {
      if (keyOf(choice) !== keyOf(get().choice)) {
        void pause();
        set(freshFor(choice));
      }
      await save();
    }

    return {
      ...freshFor(firstChoice),
      cores,
      phase: 'paused',
      rate: null,
      choose,
      pause,
      save,
      hasUnsavedSoups: () => [...hauls.values()].some((kept) => kept.hasUnsavedSoups),

      setCores(cores) {
        set({ cores });
        if (get().phase !== 'running') return;
        stop();
        startCores();
      },

      async start() {
        const { choice, phase } = get();
        if (phase !== 'paused') return;
        set({ phase: 'checking', refusal: null });
        // The worker that has tried the rule is warm, so it goes on to search.
        const worker = createSearchWorker(get().cores);
        run.signal.addEventListener('abort', worker.hold());
        if (!checked.has(keyOf(choice))) {
          const check = await worker.run('check', choice, { signal: run.signal });
          if (!check.ok) return giveUp(check.error);
          checked.add(keyOf(choice));
        }
        startCores(worker);
      },

      async importHaul(haul, replacing) {
        const choice = { rule: searchableRule(ruleOf(haul.rule)), symmetry: haul.symmetry };
        const before = get();
        // The file may hold the very soups that a core is about to search, so the cores go on with new seeds.
        await pause();
        try {
          if (replacing) await keptFor(choice).clear();
          const imported = await keptFor(choice).take(haul);
          if ('added' in imported) await choose(choice);
          return imported;
        } finally {
          if (before.phase !== 'paused' && get().choice === before.choice) void get().start();
        }
      },

      async startOver() {
        stop();
        const { choice } = get();
        await keptFor(choice).clear();
        set(freshFor(choice));
        await save();
      },
    };
  });
}
