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

test('it takes the element’s options from its query, and names one that is misspelt', async () => {
  history.replaceState(
    null,
    '',
    '/embed?autoplay=false&marks=label+0+0+"Here"&lop=8&utm_source=x#pattern=glider',
  );
  render(<EmbedPage />);
  expect(await screen.findByText(/Here/)).toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Start' })).toBeInTheDocument();
  expect(screen.getByRole('alert')).toHaveTextContent('“lop” is not one of');
});

test('a circuit’s labels are in the iframe’s language, whatever the user has set on the site', async () => {
  const read = vi.spyOn(Storage.prototype, 'getItem');
  history.replaceState(null, '', '/embed?autoplay=false&language=es#pattern=snark');
  render(<EmbedPage />);
  expect(await screen.findByText(/Entrada/, {}, { timeout: 10_000 })).toBeInTheDocument();
  expect(read).not.toHaveBeenCalled();
});
