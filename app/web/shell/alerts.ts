import { create } from 'zustand';
import type { Message } from '../../../domain/text/index.ts';

/** Something about the page itself, such as its storage, that stays until it is dismissed. */
export interface Alert {
  readonly text: Message;
  readonly tone: 'info' | 'error';
  readonly action?: { readonly label: Message; readonly run: () => void };
}

export const useAlerts = create<readonly Alert[]>(() => []);

/** A sentence that is already showing is not repeated. */
export function raiseAlert(alert: Alert): void {
  useAlerts.setState(
    (alerts) => [...alerts.filter(({ text }) => text.template !== alert.text.template), alert],
    true,
  );
}

export function dismissAlert(alert: Alert): void {
  useAlerts.setState((alerts) => alerts.filter((other) => other !== alert), true);
}

export const alertError = (text: Message): void => raiseAlert({ tone: 'error', text });

/** Returns a function that shows an alert in place of the last one that it showed. Given none, it only clears that. */
export function createAlertSlot(): (alert?: Alert) => void {
  let shown: Alert | undefined;
  return (alert) => {
    if (shown) dismissAlert(shown);
    shown = alert;
    if (alert) raiseAlert(alert);
  };
}
