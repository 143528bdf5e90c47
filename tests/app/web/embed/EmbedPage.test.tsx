import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { EmbedPage } from '../../../../app/web/embed/EmbedPage.tsx';

test('it plays the link’s board and follows the fragment, without touching storage', async () => {
  const touches = [vi.spyOn(Storage.prototype, 'getItem'), vi.spyOn(Storage.prototype, 'setItem')];
  location.hash = '#pattern=glider';
  render(<EmbedPage />);
  await screen.findByRole('button', { name: 'Pause' });
  expect(screen.getByRole('heading')).toHaveTextContent('Glider');
  expect(screen.getByRole('link', { name: 'Open in Petri' })).toHaveAttribute('href', '/#pattern=glider');

  location.hash = '#v1.99.abc';
  expect(await screen.findByRole('alert')).toHaveTextContent('cut off');
  expect(touches.flatMap(({ mock }) => mock.calls)).toEqual([]);
});
