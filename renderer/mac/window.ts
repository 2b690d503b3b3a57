import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { LightElement } from './element';
import { isTextField, tabStops, wrapTab } from './focus';
import { dragOutline, zoomOpen } from './outline';
import { clamp, enlarged, MENU_BAR_HEIGHT, rectOf, screenSize, type Rect } from './screen';
import { titleBar } from './title-bar';
import { activeWindow, focusFrontWindow, isBlocked, openWindows, raise } from './window-stack';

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

let opened = 0;

/**
 * A System 7 window. A subclass gives the heading, the size and the content. In the content,
 * `autofocus` marks the first focus, `data-describes` what is read out on opening, and the `default`
 * button is pressed by Enter. Esc closes it and gives the focus back.
 */
export abstract class MacWindow extends LightElement {
  abstract readonly heading: string;
  abstract readonly kind: WindowKind;
  /** Without a height it is as tall as its content. With one it has a zoom box. */
  protected abstract readonly size: { width: number; height?: number };
  /** Where it opens, as shares of the spare room across and down. */
  protected readonly anchor: readonly [number, number] = [0.5, 0.33];

  readonly openedAt = ++opened;
  @state() private moved: Rect | null = null;
  @state() private zoomed = false;
  private opener: Element | null = null;
  private lastFocus: HTMLElement | null = null;

  protected abstract content(): TemplateResult;

  get isModal(): boolean {
    return this.kind === 'dialog' || this.kind === 'alert';
  }

  private get frame(): HTMLElement {
    return this.querySelector('dialog') ?? this;
  }

  /** Draws at once, so that the very next key finds the window there. */
  attach(): void {
    this.opener = document.activeElement;
    document.querySelector('main')?.append(this);
    openWindows.value = [...openWindows.value, this];
    this.performUpdate();
    if (this.kind === 'document') zoomOpen(rectOf(this.frame));
  }

  takeFocus(): void {
    this.frame.inert = false;
    const remembered = this.lastFocus?.isConnected ? this.lastFocus : null;
    (remembered ?? this.querySelector<HTMLElement>('[autofocus]') ?? tabStops(this)[0] ?? this.frame).focus();
  }

  close(): void {
    const hadFocus = activeWindow.value === this;
    this.remove();
    openWindows.value = openWindows.value.filter((window) => window !== this);
    if (!hadFocus) return;
    activeWindow.value = null;
    // The window behind would stay inert until its next redraw, and so refuse the focus.
    this.opener?.closest<LightElement>('.mac-window-host')?.redrawNow();
    if (this.opener instanceof HTMLElement) this.opener.focus();
    if (document.activeElement === document.body) focusFrontWindow();
  }

  /** Takes a key that was typed before the window had time to open. */
  typeAhead(key: string): void {
    const field = document.activeElement;
    if (key === 'Escape') this.close();
    else if (key === 'Enter') this.pressDefault();
    else if (isTextField(field) && key === 'Backspace') field.value = field.value.slice(0, -1);
    else if (isTextField(field) && key.length === 1)
      field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  }

  private pressDefault(): void {
    this.querySelector<HTMLElement>('button.default')?.click();
  }

  private keepOnScreen(rect: Rect): Rect {
    const { width, height } = screenSize.value;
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

  private onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    // An open pop-up menu has its own use for these keys.
    if (event.defaultPrevented || event.isComposing || target instanceof HTMLOptionElement) return;
    const nudge = event.shiftKey && (event.ctrlKey || event.metaKey) && !isTextField(target) && NUDGES[key];
    if (key === 'Tab') return wrapTab(event, this.frame);
    if (key === 'Enter' && event.repeat) event.preventDefault();
    else if (
      key === 'Enter' &&
      !(target instanceof HTMLButtonElement) &&
      this.querySelector('button.default')
    ) {
      event.preventDefault();
      this.pressDefault();
    } else if (key === 'Escape' || (key === '.' && event.metaKey)) {
      event.preventDefault();
      this.close();
    } else if (nudge) {
      const rect = rectOf(this.frame);
      this.moved = this.keepOnScreen({ ...rect, x: rect.x + nudge[0], y: rect.y + nudge[1] });
    }
  }

  private onFocus({ target }: FocusEvent): void {
    if (target instanceof HTMLElement && !target.matches('.title-box')) this.lastFocus = target;
    raise(this);
  }

  private placement(): string {
    const screen = screenSize.value;
    const room = { width: screen.width - 2 * MARGIN, height: screen.height - MENU_BAR_HEIGHT - 2 * MARGIN };
    const grow = (length: number, most: number): number =>
      this.zoomed ? most : Math.min(length * (enlarged.value ? 2 : 1), most);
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

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('mac-window-host');
  }

  protected override render(): TemplateResult {
    const bar = titleBar({
      title: this.heading,
      active: activeWindow.value === this || this.kind === 'palette',
      close: this.isModal
        ? undefined
        : {
            label: 'Close',
            help: 'Click here, or press Esc, to close this window.',
            press: () => this.close(),
          },
      zoom: this.size.height === undefined ? undefined : () => (this.zoomed = !this.zoomed),
      drag: (event) => this.onDrag(event),
    });
    return html`<dialog
      open
      class="window ${this.kind}"
      tabindex="-1"
      aria-label=${this.heading}
      .inert=${isBlocked(this)}
      .style=${`${this.placement()};z-index:${openWindows.value.indexOf(this) + 1}`}
      @keydown=${this.onKey}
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
