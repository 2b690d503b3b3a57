import { effect, signal } from '@lit-labs/preact-signals';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { LightElement } from './element';
import { isCramped } from './fit';
import { focusFirstOf, isTextField, stepFocus, tabStops } from './focus';
import { Handling } from './handling';
import { sendIntent, takes, type Intent } from './intents';
import { zoomOpen } from './outline';
import { bestAnchor, roomOn, type Anchor } from './placing';
import { rectOf, type Rect, type Screen } from './screen';
import { growBox, titleBar } from './title-bar';
import { editByKey } from './typing-ahead';
import { WindowStack } from './window-stack';

/**
 * A document has a close box, a palette sits by the table without taking its focus, a dialog is
 * modal and movable, and an alert is modal and has no title bar.
 */
export type WindowKind = 'document' | 'palette' | 'dialog' | 'alert';

export interface Question {
  title: string;
  text: Words;
  /** The label of the button that goes ahead. */
  action: string;
  /** What Balloon Help says of that button, unless it cannot be undone. */
  help?: string;
  proceed: () => void;
}

/** What a window needs of the Macintosh. */
export interface WindowHost {
  desk: HTMLElement;
  screen: Screen;
  windows: WindowStack<MacWindow>;
  confirm: (question: Question) => MacWindow;
}

const WIDENING_STEP = 0.1;

/** What a window must leave of the screen's width, for play to go on beside it. */
export const ROOM_TO_PLAY = 330;

/**
 * A System 7 window. A subclass gives the heading, the size and the content. In the content,
 * `autofocus` marks the first focus, `data-describes` what is read out on opening, and the `default`
 * button takes the `accept` intent. `back` closes it and gives the focus back.
 */
export abstract class MacWindow extends LightElement {
  abstract readonly heading: string;
  abstract readonly kind: WindowKind;
  /** Without a height it is as tall as its content. With one it scrolls, and has a zoom box and a grow box. */
  protected abstract readonly size: { width: number; height?: number };
  /** Where it opens, unless it would cover less somewhere else. */
  protected readonly anchor: Anchor = [0.5, 0.33];
  /** It is for looking at during play, so it stays in front of the main window as a palette does, if it is narrow. */
  protected readonly companion: boolean = false;

  /** Its place in the order of opening, which the window stack gives it. */
  openedAt = 0;
  /** Where it is on the screen. */
  readonly rect = signal<Rect>({ x: 0, y: 0, width: 0, height: 0 });
  private readonly handling = new Handling(this.mac.screen, () => this.frame);
  private readonly measuring = new ResizeObserver(() => (this.rect.value = rectOf(this.frame)));
  @state() private opening: { anchor: Anchor; height: number; enlarged: boolean } | undefined;
  /** Its width as a multiple of the usual one, for a language with longer words. */
  @state() private widened = 1;
  /** Even the whole screen is too narrow, so a control may go under its label. */
  @state() private cramped = false;
  private drawnAt = '';
  private opener: Element | null = null;
  private lastFocus: HTMLElement | null = null;
  private discardAlert: MacWindow | undefined;
  private readonly closing = new AbortController();

  constructor(protected readonly mac: WindowHost) {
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

  /** The main window's keys work while it has the focus. */
  get isForPlay(): boolean {
    return this.kind === 'palette' || this.companion;
  }

  /** It stays in front when the main window comes forward. */
  get floats(): boolean {
    const { size, enlarged } = this.mac.screen;
    const isNarrow = size.value.width - this.dimensions().width >= ROOM_TO_PLAY * (enlarged.value ? 2 : 1);
    return this.kind === 'palette' || (this.companion && isNarrow);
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
    const { screen, windows } = this.mac;
    this.fitWords();
    const size = rectOf(this.frame);
    // Only a window that is for use beside the table makes way for it.
    const anchor = this.isForPlay
      ? bestAnchor(size, roomOn(screen.size.value), this.anchor, windows.obstaclesTo(this), this.floats)
      : this.anchor;
    this.opening = { anchor, height: size.height, enlarged: screen.enlarged.value };
    this.performUpdate();
    if (this.kind === 'document') zoomOpen(rectOf(this.frame), this.mac.screen.tempo.value);
  }

  /** For a new language. */
  refit(): void {
    [this.widened, this.cramped] = [1, false];
    this.performUpdate();
    this.fitWords();
  }

  private fitWords(): void {
    const widest = roomOn(this.mac.screen.size.value).width;
    while (!this.cramped && isCramped(this.frame)) {
      if (this.dimensions().width < widest) this.widened += WIDENING_STEP;
      else this.cramped = true;
      this.performUpdate();
    }
  }

  /** Runs `watcher` now, and whenever a signal that it read changes, until the window closes. */
  whileOpen(watcher: () => void): void {
    this.closing.signal.addEventListener('abort', effect(watcher));
  }

  takeFocus(): void {
    this.frame.inert = false;
    const isFirst = this.lastFocus === null;
    focusFirstOf(this.lastFocus, this.querySelector('[autofocus]'), ...tabStops(this), this.frame);
    // What is typed replaces a field's default.
    if (isFirst && isTextField(document.activeElement)) document.activeElement.select();
  }

  close(): void {
    const hadFocus = this.isActive;
    this.closing.abort();
    this.measuring.disconnect();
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
      title: t('window-discard'),
      text: t('window-discard.question', { window: this.heading }),
      action: t('window-discard.action'),
      proceed,
    });
  }

  /** Takes a key that was typed before the window had time to open. */
  typeAhead(key: string, intent?: Intent): void {
    const field = document.activeElement;
    if (key === 'Escape') this.askToClose();
    else if (key === 'Enter') this.pressDefault();
    else if (isTextField(field) && editByKey(field, key)) return;
    else if (key === ' ' && field?.matches('button, [type=checkbox]')) sendIntent('press');
    else if (intent) sendIntent(intent);
  }

  /** Takes the intents that the control with the focus has passed over. */
  protected take(intent: Intent, target: HTMLElement): boolean {
    if (intent === 'next' || intent === 'previous') stepFocus(this.frame, target, intent);
    else if (intent === 'back') this.askToClose();
    else if (intent === 'press' && target.matches('button, [type=checkbox]')) target.click();
    else if (intent === 'press' && target.matches('[type=range], [role=document]')) return false;
    else return (intent === 'press' || intent === 'accept') && this.pressDefault();
    return true;
  }

  private pressDefault(): boolean {
    const button = this.querySelector<HTMLElement>('button.default');
    // A dimmed one takes the focus, so that its reason is read.
    if (button?.ariaDisabled) button.focus();
    button?.click();
    return button !== null;
  }

  private onDrag(press: PointerEvent): void {
    if (this.kind !== 'palette') this.takeFocus();
    this.handling.drag(press);
  }

  private onFocus({ target }: FocusEvent): void {
    if (target instanceof HTMLElement && !target.matches('.title-box')) this.lastFocus = target;
    this.mac.windows.raise(this);
  }

  private dimensions(): { width: number; height?: number } {
    const { screen } = this.mac;
    const room = roomOn(screen.size.value);
    if (this.handling.zoomed.value) return room;
    const grown = this.handling.grownTo.value;
    const { width, height } = grown ?? this.size;
    const times = screen.enlarged.value && !grown ? 2 : 1;
    return {
      width: Math.min(Math.round(width * times * (grown ? 1 : this.widened)), room.width),
      height: height && Math.min(height * times, room.height),
    };
  }

  private placement(): string {
    const { screen } = this.mac;
    const room = roomOn(screen.size.value);
    const { width, height } = this.dimensions();
    const size = `--widened:${this.widened};width:${width}px;height:${height ? `${height}px` : 'auto'};max-height:${room.height}px`;
    const corner = this.handling.zoomed.value ? room : this.handling.corner(width);
    if (corner) return `${size};left:${corner.x}px;top:${corner.y}px`;
    const [across, down] = this.opening?.anchor ?? this.anchor;
    const left = `left:${room.x + Math.round((room.width - width) * across)}px`;
    if (!this.isModal || this.opening?.enlarged !== screen.enlarged.value)
      return `${size};${left};top:${room.y + Math.round(room.height * down)}px;translate:0 round(${-100 * down}%,1px)`;
    // A dialog grows upwards while there is room, so that its buttons stay where they are.
    const foot = Math.min(room.height, Math.round(room.height * down + this.opening.height * (1 - down)));
    return `${size};${left};top:${room.y + foot}px;translate:0 max(-100%,${-foot}px)`;
  }

  protected override render(): TemplateResult {
    const { windows } = this.mac;
    const bar = titleBar({
      title: this.heading,
      active: this.isActive || this.kind === 'palette',
      close: this.isModal ? undefined : { ...labelled('window-close'), press: () => this.askToClose() },
      zoom: this.size.height === undefined ? undefined : () => this.handling.zoom(),
      drag: (event) => this.onDrag(event),
    });
    return html`<dialog
      open
      class="window ${this.kind} ${this.cramped ? 'cramped' : ''}"
      tabindex="-1"
      aria-label=${this.heading}
      .inert=${windows.isBlocked(this)}
      .style=${`${this.placement()};z-index:${windows.layerOf(this)}`}
      @keydown=${(event: KeyboardEvent) => this.handling.nudge(event)}
      @intent=${takes((intent, target) => this.take(intent, target))}
      @focusin=${this.onFocus}
      @pointerdown=${() => this.kind === 'palette' && windows.bringForward(this)}
      @mousedown=${(event: Event) => this.kind === 'palette' && event.preventDefault()}
    >
      ${this.kind === 'alert' ? nothing : bar}
      <div class="window-body">${this.content()}</div>
      ${this.size.height === undefined ? nothing : growBox((press) => this.handling.grow(press))}
    </dialog>`;
  }

  protected override updated(): void {
    this.frame.ariaDescribedByElements = [...this.querySelectorAll('[data-describes]')];
    if (!this.isConnected || this.drawnAt === this.placement()) return;
    this.drawnAt = this.placement();
    // Observing afresh measures it with the next frame, even if it has only moved.
    this.measuring.disconnect();
    this.measuring.observe(this.frame);
  }
}
