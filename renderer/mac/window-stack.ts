import { computed, signal } from '@lit-labs/preact-signals';
import type { MacWindow } from './window';

/** From back to front. The main window is not among them: it is always at the back. */
export const openWindows = signal<readonly MacWindow[]>([]);

/** The window with the focus, or null for the main window. */
export const activeWindow = signal<MacWindow | null>(null);

export const frontModal = computed(() => openWindows.value.findLast((window) => window.isModal));

/** A modal dialog shuts out what was there before it. Help, opened later, still works. */
export function isBlocked(window: MacWindow | null): boolean {
  const modal = frontModal.value;
  return modal !== undefined && (window === null || window.openedAt < modal.openedAt);
}

export function focusMainWindow(): void {
  document.querySelector<HTMLElement>('[data-main-focus]')?.focus();
}

export function focusFrontWindow(): void {
  const front = openWindows.value.findLast(
    (window) => !isBlocked(window) && (window.kind !== 'palette' || frontModal.value),
  );
  if (front) front.takeFocus();
  else focusMainWindow();
}

export function findWindow<T extends MacWindow>(type: new (...args: never[]) => T): T | undefined {
  return openWindows.value.find((window): window is T => window instanceof type);
}

export function showWindow<T extends MacWindow>(window: T, { focus = true } = {}): T {
  if (!window.isConnected) window.attach();
  if (focus) window.takeFocus();
  return window;
}

/** Opens the one window of a type, or brings it to the front. */
export function openWindow<T extends MacWindow>(type: new () => T, options?: { focus: boolean }): T {
  return showWindow(findWindow(type) ?? new type(), options);
}

export function raise(window: MacWindow): void {
  activeWindow.value = window;
  if (openWindows.value.at(-1) !== window)
    openWindows.value = [...openWindows.value.filter((each) => each !== window), window];
}

/** Goes round in the order of opening, so that every window gets its turn. */
export function focusNextWindow(): void {
  const ring = [null, ...openWindows.value.toSorted((a, b) => a.openedAt - b.openedAt)].filter(
    (each) => !isBlocked(each),
  );
  const next = ring[(ring.indexOf(activeWindow.value) + 1) % ring.length];
  if (next) next.takeFocus();
  else focusMainWindow();
}
