import { expect, test, vi } from 'vitest';
import setup from './fixtures/setup-v1.json?raw';

// The session reads its setup as it loads.
vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(8);
localStorage.setItem('petri.find.setup', setup);
const { useSession } = await import('../../../../app/web/find/session.ts');

test('the number of cores that version 1 stored is used', () => {
  expect(useSession.getState().cores).toBe(1);
});
