import { SearchContext } from '../../../hooks/react/index.ts';
import { createSearchStore } from '../../../hooks/store/index.ts';
import { onFileDrop } from '../shell/files.ts';
import { mount } from '../shell/mount.tsx';
import { searchAddress } from '../shell/search-links.ts';
import { createArchive } from './archive.ts';
import { importSearch } from './haul-files.ts';
import { keepSearch } from './saving.ts';
import { SearchPage } from './SearchPage.tsx';
import { choiceInAddress, firstSetup, storedSetup } from './setup.ts';

const store = createSearchStore({ archive: createArchive(), ...firstSetup() });
keepSearch(store);

// Starting counts too, so that a search that was opened by its address becomes the latest.
store.subscribe(({ choice: { rule, symmetry }, cores, phase }, before) => {
  const isSame = rule === before.choice.rule && symmetry === before.choice.symmetry && cores === before.cores;
  if (isSame && phase === before.phase) return;
  storedSetup.write({ rule: rule.notation, symmetry, cores });
  history.replaceState(null, '', searchAddress(rule.notation, symmetry));
});

addEventListener('hashchange', () => {
  const choice = choiceInAddress();
  if (choice) void store.getState().choose(choice);
});

onFileDrop((file) => void importSearch(file, store.getState().importHaul));

void mount(
  <SearchContext.Provider value={store}>
    <SearchPage />
  </SearchContext.Provider>,
);
