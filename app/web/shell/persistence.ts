import { create } from 'zustand';

/** Whether the browser has promised not to clear the site's storage by itself; undefined until it has said. */
export const useIsPersistent = create<boolean | undefined>(() => undefined);

async function callStorage(method: 'persist' | 'persisted'): Promise<boolean> {
  // An insecure origin has no `navigator.storage`, and blocked storage rejects.
  const isPersistent = (await navigator.storage?.[method]().catch(() => false)) ?? false;
  useIsPersistent.setState(isPersistent, true);
  return isPersistent;
}

export const checkPersistence = (): Promise<boolean> => callStorage('persisted');

/** Firefox puts the question to the user, so it waits for something that the user chose to keep. */
export const requestPersistence = (): Promise<boolean> => callStorage('persist');
