import { effect } from '@lit-labs/preact-signals';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { LightElement } from './element';
import { focusFirstOf, isTextField, stepFocus, tabStops } from './focus';
import { takes, type Intent } from './intents';
import type { Macintosh } from './macintosh';
import { dragOutline, zoomOpen } from './outline';
import { clamp, MENU_BAR_HEIGHT, rectOf, type Rect } from './screen';
import { titleBar } from './title-bar';

/**
 * A document has a close box, a palette sits by the table without taking its focus, a dialog is
 * modal and movable, and an alert is modal and has no title bar.
 */
export type WindowKind = 'document' | 'palette' | 'dialog' | 'alert';

const MARGIN = 4;
const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-16, 0],
  ArrowRight: [16, 0],
  ArrowUp: [0, -16],
  ArrowDown: [0, 16],
};

/**
 * A System 7 window. A subclass gives the heading, the size and the content. In the content,
 * `autofocus` marks the first focus, `data-describes` what is read out on opening, and the `default`
 * button takes the `accept` intent. `back` closes it and gives the focus back.
 */
export abstract class MacWindow extends LightElement {
  abstract readonly heading: string;
  abstract readonly kind: WindowKind;
  /** Without a height it is as tall as its content. With one it has a zoom box. */
  protected abstract readonly size: { width: number; height?: number };
  /** Where it opens, as shares of the spare room across and down. */
  protected readonly anchor: readonly [number, number] = [0.5, 0.33];

  /** Its place in the order of opening, which the window stack gives it. */
  openedAt = 0;
  @state() private moved: Rect | null = null;
  @state() private zoomed = false;
  private opener: Element | null = null;
  private lastFocus: HTMLElement | null = null;
  private discardAlert: MacWindow | undefined;
  private readonly closing = new AbortController();

  constructor(protected readonly mac: Macintosh) {
    super();
  }

  protected abstract content(): TemplateResult;

  get isModal(): boolean {
    return this.kind === 'dialog' || this.kind === 'alert';
  }

  private get frame(): HTMLElement {
    return this.querySelector('dialog') ?? this;
  }

  get isActive(): boolean {
    return this.mac.windows.active.value === this;
  }

  /** Whether closing it now would lose something that the player has typed or chosen. */
  get hasEdits(): boolean {
    return false;
  }

  /** For the window stack. It draws at once, so that the very next key finds the window there. */
  attach(): void {
    this.opener = document.activeElement;
    this.classList.add('mac-window-host');
    this.mac.desk.append(this);
    this.performUpdate();
    if (this.kind === 'document') zoomOpen(rectOf(this.frame), this.mac.screen.tempo.value);
  }

  /** Runs `watcher` now, and whenever a signal that it read changes, until the window closes. */
  whileOpen(watcher: () => void): void {
    this.closing.signal.addEventListener('abort', effect(watcher));
  }

  takeFocus(): void {
    this.frame.inert = false;
    focusFirstOf(this.lastFocus, this.querySelector('[autofocus]'), ...tabStops(this), this.frame);
  }

  close(): void {
    const hadFocus = this.isActive;
    this.closing.abort();
    this.remove();
    this.mac.windows.remove(this);
    if (hadFocus && !focusFirstOf(this.opener)) this.mac.windows.focusFront();
  }

  /** As the player closes it: unsaved edits are asked about first. */
  askToClose(): void {
    this.beforeLosingEdits(() => this.close());
  }

  beforeLosingEdits(proceed: () => void): void {
    if (!this.hasEdits) return proceed();
    if (this.discardAlert?.isConnected) this.discardAlert.close();
    this.discardAlert = this.mac.confirm({
      title: 'Unsaved Changes',
      text: `Discard the changes that you have made in ${this.heading}?`,
      action: 'Discard',
      proceed,
    });
  }

  /** Takes a key that was typed before the window had time to open. */
  typeAhead(key: string): void {
    const field = document.activeElement;
    if (key === 'Escape') this.askToClose();
    else if (key === 'Enter') this.pressDefault();
    else if (isTextField(field) && (key === 'Backspace' || key.length === 1)) {
      if (key === 'Backspace') field.value = field.value.slice(0, -1);
      else field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
  }

  /** Takes the intents that the control with the focus has passed over. */
  protected take(intent: Intent, target: HTMLElement): boolean {
    if (intent === 'next' || intent === 'previous') stepFocus(this.frame, target, intent);
    else if (intent === 'back') this.askToClose();
    else if (intent === 'press' && target.matches('button, [type=checkbox]')) target.click();
    else return (intent === 'press' || intent === 'accept') && this.pressDefault();
    return true;
  }

  private pressDefault(): boolean {
    const button = this.querySelector<HTMLElement>('button.default');
    button?.click();
    return button !== null;
  }

  private keepOnScreen(rect: Rect): Rect {
    const { width, height } = this.mac.screen.size.value;
    return {
      ...rect,
      x: clamp(rect.x, 48 - rect.width, width - 48),
      y: clamp(rect.y, MENU_BAR_HEIGHT, height - 24),
    };
  }

  private onDrag(event: PointerEvent): void {
    if (this.kind !== 'palette') this.takeFocus();
    if (event.button !== 0 || event.target instanceof HTMLButtonElement) return;
    dragOutline(
      event,
      rectOf(this.frame),
      (rect) => this.keepOnScreen(rect),
      (rect) => (this.moved = rect),
    );
  }

  /** Moving a window is for the eye alone, so it has keys and no intent. */
  private onKey({ key, target, shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const nudge = shiftKey && (ctrlKey || metaKey) && !isTextField(target) && NUDGES[key];
    if (!nudge) return;
    const rect = rectOf(this.frame);
    this.moved = this.keepOnScreen({ ...rect, x: rect.x + nudge[0], y: rect.y + nudge[1] });
  }

  private onFocus({ target }: FocusEvent): void {
    if (target instanceof HTMLElement && !target.matches('.title-box')) this.lastFocus = target;
    this.mac.windows.raise(this);
  }

  private placement(): string {
    const screen = this.mac.screen.size.value;
    const room = { width: screen.width - 2 * MARGIN, height: screen.height - MENU_BAR_HEIGHT - 2 * MARGIN };
    const grow = (length: number, most: number): number =>
      this.zoomed ? most : Math.min(length * (this.mac.screen.enlarged.value ? 2 : 1), most);
    const height = this.size.height === undefined ? 'auto' : `${grow(this.size.height, room.height)}px`;
    const size = `width:${grow(this.size.width, room.width)}px;height:${height};max-height:${room.height}px`;
    if (this.moved && !this.zoomed) {
      const { x, y } = this.keepOnScreen(this.moved);
      return `${size};left:${x}px;top:${y}px`;
    }
    const [across, down] = this.anchor;
    const corner = `left:${MARGIN + Math.round(room.width * across)}px;top:${MENU_BAR_HEIGHT + MARGIN + Math.round(room.height * down)}px`;
    return `${size};${corner};translate:round(${-100 * across}%,1px) round(${-100 * down}%,1px)`;
  }

  protected override render(): TemplateResult {
    const { windows } = this.mac;
    const bar = titleBar({
      title: this.heading,
      active: this.isActive || this.kind === 'palette',
      close: this.isModal
        ? undefined
        : {
            label: 'Close',
            help: 'Click here, or press Esc, to close this window.',
            press: () => this.askToClose(),
          },
      zoom: this.size.height === undefined ? undefined : () => (this.zoomed = !this.zoomed),
      drag: (event) => this.onDrag(event),
    });
    return html`<dialog
      open
      class="window ${this.kind}"
      tabindex="-1"
      aria-label=${this.heading}
      .inert=${windows.isBlocked(this)}
      .style=${`${this.placement()};z-index:${windows.open.value.indexOf(this) + 1}`}
      @keydown=${this.onKey}
      @intent=${takes((intent, target) => this.take(intent, target))}
      @focusin=${this.onFocus}
      @mousedown=${(event: Event) => this.kind === 'palette' && event.preventDefault()}
    >
      ${this.kind === 'alert' ? nothing : bar}
      <div class="window-body">${this.content()}</div>
    </dialog>`;
  }

  protected override updated(): void {
    this.frame.ariaDescribedByElements = [...this.querySelectorAll('[data-describes]')];
  }
}
