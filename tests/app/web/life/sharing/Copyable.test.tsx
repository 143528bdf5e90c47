import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { Copyable } from '../../../../../app/web/life/sharing/Copyable.tsx';

it('reports a refused copy only when the button asked for it', async () => {
  const user = userEvent.setup();
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('denied'));
  document.execCommand = () => false;
  render(<Copyable label="Link" action="Copy" text="#pattern=glider" copied={false} />);
  expect(screen.getByRole('status')).toBeEmptyDOMElement();

  await user.click(screen.getByRole('button', { name: 'Copy' }));
  await screen.findByText(/The browser did not allow copying/);
  expect(screen.getByRole('status')).toHaveTextContent('The browser did not allow copying.');
  expect(screen.getByRole('textbox')).toHaveFocus();

  await user.click(screen.getByRole('button', { name: 'Copy' }));
  await waitFor(() => expect(screen.getByRole('textbox')).toHaveFocus());
});
