import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Board } from '../../components/index.ts';
import { pictureOf } from '../support/worlds.ts';

test('in a host’s page a tap draws, but a touch that turns into a scroll changes nothing', () => {
  const onChange = vi.fn();
  render(<Board pattern="b!" width={3} onChange={onChange} />);
  const canvas = screen.getByRole('application');
  const finger = { pointerType: 'touch', pointerId: 1, clientX: 200, clientY: 200 };
  fireEvent.pointerDown(canvas, finger);
  fireEvent.pointerCancel(canvas, finger);
  expect(onChange).not.toHaveBeenCalled();
  fireEvent.pointerDown(canvas, finger);
  fireEvent.pointerUp(canvas, finger);
  expect(onChange.mock.calls.map(([world]) => pictureOf(world))).toEqual(['.../.O./...']);
});
