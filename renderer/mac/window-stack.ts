import { computed, signal } from '@lit-labs/preact-signals';
import type { LightElement } from './element';
import type { MacWindow } from './window';

type WindowType<T> = abstract new (...args: never[]) => T;

/** Which windows are open, in what order, and which has the focus. */
export class WindowStack {
  /** From back to front. The main window is not among them: it is always at the back. */
  readonly open = signal<readonly MacWindow[]>([]);
  /** The window with the focus, or null for the main window. */
  readonly active = signal<MacWindow | null>(null);
  readonly frontModal = computed(() => this.inOrderOfOpening().findLast((window) => window.isModal));
  /** The main window. Its `data-main-focus` part takes the focus. */
  main: LightElement | undefined;
  private openings = 0;

  /** A modal dialog shuts out what was there before it. Help, opened later, still works. */
  isBlocked(window: MacWindow | null): boolean {
    const modal = this.frontModal.value;
    return modal !== undefined && (window === null || window.openedAt < modal.openedAt);
  }

  find<T extends MacWindow>(type: WindowType<T>): T | undefined {
    return this.open.value.find((window): window is T => window instanceof type);
  }

  show<T extends MacWindow>(window: T, { focus = true } = {}): T {
    if (!window.isConnected) {
      window.openedAt = ++this.openings;
      this.open.value = [...this.open.value, window];
      window.attach();
    }
    if (focus) window.takeFocus();
    return window;
  }

  remove(window: MacWindow): void {
    this.open.value = this.open.value.filter((each) => each !== window);
    if (this.active.value === window) this.active.value = null;
    // Those behind would stay inert until their next redraw, and so refuse the focus.
    for (const each of [this.main, ...this.open.value]) each?.redrawNow();
  }

  raise(window: MacWindow): void {
    this.active.value = window;
    if (this.open.value.at(-1) !== window)
      this.open.value = [...this.open.value.filter((each) => each !== window), window];
  }

  focusMain(): void {
    this.main?.querySelector<HTMLElement>('[data-main-focus]')?.focus();
  }

  focusFront(): void {
    this.focus(
      this.open.value.findLast(
        (window) => !this.isBlocked(window) && (window.kind !== 'palette' || this.frontModal.value),
      ),
    );
  }

  /** Goes round in the order of opening, so that every window gets its turn. */
  focusNext(): void {
    const ring = [null, ...this.inOrderOfOpening()].filter((each) => !this.isBlocked(each));
    this.focus(ring[(ring.indexOf(this.active.value) + 1) % ring.length]);
  }

  /** For a focus that has been left on nothing: it goes back to the window that had it. */
  restoreFocus(): void {
    const active = this.active.value;
    if (this.isBlocked(active)) this.focusFront();
    else this.focus(active);
  }

  private focus(window: MacWindow | null | undefined): void {
    if (window) window.takeFocus();
    else this.focusMain();
  }

  private inOrderOfOpening(): MacWindow[] {
    return this.open.value.toSorted((a, b) => a.openedAt - b.openedAt);
  }
}
