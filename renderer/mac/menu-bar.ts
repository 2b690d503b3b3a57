import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { balloonText, withDots } from './controls';
import { followDrag } from './drag';
import { LightElement } from './element';
import { focusFirstOf } from './focus';
import { takes, type Intent } from './intents';
import { flash, ghostOf, type Screen } from './screen';

export interface BarItem {
  label: string;
  help: string;
  whyDimmed: string | null;
  checked?: boolean;
  /** As it is drawn, and as `aria-keyshortcuts` has it. */
  key?: { shown: TemplateResult | string; aria: string };
  choose: () => void;
}

export interface BarMenu {
  title: string;
  groups: BarItem[][];
}

const BLINK_MS = 60;

const wrap = (index: number, length: number): number => (index + length) % length;

/** The menu stays up for a moment after it has closed, while the chosen item blinks. */
function blink(row: HTMLElement): void {
  const menu = row.closest<HTMLElement>('.menu');
  if (!menu) return;
  const ghost = ghostOf(menu);
  const chosen = ghost.querySelectorAll('.menu-item')[[...menu.querySelectorAll('.menu-item')].indexOf(row)];
  flash(ghost, [], { duration: 3 * BLINK_MS });
  chosen?.animate([{ filter: 'invert(1)' }, { filter: 'none' }], {
    duration: BLINK_MS,
    iterations: 3,
    easing: 'steps(2, jump-none)',
  });
}

/**
 * The menu bar. The first menu's title is drawn as a spade, and the last as a balloon beside the clock. A menu can be
 * clicked open, or pulled down and let go.
 */
export class MenuBar extends LightElement {
  /** Read at each redraw, so the bar follows any signal that it reads. */
  @property({ attribute: false }) menus: () => BarMenu[] = () => [];
  @state() private opened: number | null = null;
  private returnTo: Element | null = null;

  constructor(private readonly screen: Screen) {
    super();
  }

  get hasFocus(): boolean {
    return this.contains(document.activeElement);
  }

  /** Moves the focus to the bar, or back to where it came from. */
  toggleFocus(): void {
    if (this.hasFocus) this.leave();
    else this.focusFirstTitle();
  }

  focusFirstTitle(): void {
    this.goTo(0, false);
  }

  private get titles(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>('.menu-title')];
  }

  private get rows(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>('.menu-item')];
  }

  private goTo(index: number, open: boolean, row?: 0 | -1): void {
    if (!this.hasFocus) this.returnTo = document.activeElement;
    // The focus leaves the old menu before that is taken away.
    this.titles[index]?.focus();
    this.opened = open ? index : null;
    this.performUpdate();
    if (open && row !== undefined) this.rows.at(row)?.focus();
  }

  private leave(): void {
    // What had the focus may have gone. Letting go of it has the windows find another place.
    if (!focusFirstOf(this.returnTo)) (document.activeElement as HTMLElement).blur();
    this.opened = null;
  }

  private choose(item: BarItem, row: HTMLElement): void {
    if (item.whyDimmed || this.opened === null) return;
    if (this.screen.tempo.value > 0) blink(row);
    this.leave();
    item.choose();
  }

  /** The titles while the focus is on one, or else the open menu's items, starting after the focus. */
  private siblingsAfter(target: HTMLElement): HTMLElement[] {
    const all = this.rows.includes(target) ? this.rows : this.titles;
    const next = all.indexOf(target) + 1;
    return [...all.slice(next), ...all.slice(0, next)];
  }

  private take(intent: Intent, target: HTMLElement): boolean {
    const title = this.titles.indexOf(target);
    const after = this.siblingsAfter(target);
    if (intent === 'left' || intent === 'right') return false;
    if (intent === 'back' && this.opened !== null && title < 0) this.goTo(this.opened, false);
    else if (intent === 'back' || intent === 'leave') this.leave();
    else if (title >= 0 && ['more', 'less', 'press', 'accept'].includes(intent))
      this.goTo(title, true, intent === 'more' ? -1 : 0);
    else if (intent === 'press' || intent === 'accept') target.click();
    else if (intent === 'next' || intent === 'less') after[0]?.focus();
    else if (intent === 'previous' || intent === 'more') after.at(-2)?.focus();
    else (title >= 0 ? this.titles : this.rows).at(intent === 'first' ? 0 : -1)?.focus();
    return true;
  }

  /** The keyboard's short cuts: Left and Right go from menu to menu, and a letter to the next name with it. */
  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as HTMLElement;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || /^F\d/.test(key)) return;
    event.preventDefault();
    if (key === 'ArrowLeft' || key === 'ArrowRight') {
      const menu = (this.opened ?? this.titles.indexOf(target)) + (key === 'ArrowLeft' ? -1 : 1);
      return this.goTo(wrap(menu, this.titles.length), this.opened !== null, 0);
    }
    this.siblingsAfter(target)
      .find(({ ariaLabel }) => ariaLabel?.[0]?.toLowerCase() === key.toLowerCase())
      ?.focus();
  }

  private onTitlePress(event: PointerEvent, index: number): void {
    event.preventDefault();
    if (this.opened === index) this.leave();
    else {
      this.goTo(index, true);
      if (event.pointerType !== 'touch')
        followDrag(event, { move: () => undefined, end: (release) => this.letGo(release?.target) });
    }
  }

  /** Let go on an item, the menu chooses it. On a title it stays down, and anywhere else it closes. */
  private letGo(target: unknown): void {
    if (!(target instanceof HTMLElement) || target.closest('.menu-title')) return;
    target.closest<HTMLElement>('.menu-item')?.click();
    if (this.opened !== null) this.leave();
  }

  private onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.contains(relatedTarget as Node | null)) this.opened = null;
  }

  private row(item: BarItem): TemplateResult {
    const pick = (event: Event): void => this.choose(item, event.currentTarget as HTMLElement);
    return html`<div
      class="menu-item"
      role=${item.checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
      tabindex="-1"
      aria-label=${item.label}
      aria-checked=${item.checked ?? nothing}
      aria-disabled=${item.whyDimmed ? 'true' : nothing}
      aria-description=${item.whyDimmed ?? nothing}
      aria-keyshortcuts=${item.key?.aria ?? nothing}
      data-balloon=${balloonText(item.help, item.whyDimmed)}
      @pointermove=${(event: Event) => (event.currentTarget as HTMLElement).focus()}
      @click=${pick}
    >
      <span>${withDots(item.label)}</span><span class="menu-key" aria-hidden="true">${item.key?.shown}</span>
    </div>`;
  }

  private pulledDown({ title, groups }: BarMenu): TemplateResult {
    // The shield takes the click that closes the menu, which must not also play.
    return html`<div
        class="menu-shield"
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => this.leave()}
      ></div>
      <div class="menu" role="menu" aria-label=${title} tabindex="0">
        ${groups.map((group, index) => html`${index > 0 ? html`<hr />` : nothing}${group.map((item) => this.row(item))}`)}
      </div>`;
  }

  protected override render(): TemplateResult {
    return html`<div
        class="menu-bar"
        role="menubar"
        aria-label="Menu bar"
        @keydown=${this.onKey}
        @intent=${takes((intent, target) => this.take(intent, target))}
        @focusout=${this.onFocusOut}
      >
        ${this.menus().map(
          (menu, index, all) =>
            html`<div class="menu-holder" role="none">
              <div
                class="menu-title"
                role="menuitem"
                tabindex="-1"
                aria-label=${menu.title}
                aria-haspopup="menu"
                aria-expanded=${this.opened === index}
                data-balloon="The ${menu.title} menu. Click it, or press F10 and use the arrow keys."
                @pointerdown=${(event: PointerEvent) => this.onTitlePress(event, index)}
                @click=${({ detail }: MouseEvent) => detail === 0 && this.goTo(index, true, 0)}
                @pointerenter=${({ pointerType }: PointerEvent) => pointerType === 'mouse' && this.opened !== null && this.goTo(index, true)}
              >
                ${index === 0 ? html`<span class="spade"></span>` : index === all.length - 1 ? html`<span class="help-sign"></span>` : menu.title}
              </div>
              ${this.opened === index ? this.pulledDown(menu) : nothing}
            </div>`,
        )}
      </div>
      <mac-clock></mac-clock>`;
  }
}
