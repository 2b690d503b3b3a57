import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../shared/catalogue/t';
import { followDrag } from './drag';
import { LightElement } from './element';
import { focusFirstOf } from './focus';
import { takes, type Intent } from './intents';
import { keyboardLayout } from './keyboard-layout';
import { blink, itemRow, submenuRow, type BarItem, type BarMenu, type BarSubmenu } from './menu-rows';
import { clamp, MENU_BAR_HEIGHT, rectOf, type Screen } from './screen';
import './clock';

const rowsIn = (menu: Element | null): HTMLElement[] => [
  ...(menu?.querySelectorAll<HTMLElement>('.menu-item') ?? []),
];

const wrap = (index: number, length: number): number => (index + length) % length;

/**
 * The menu bar. The first menu's title is drawn as a spade, and the last as a balloon beside the clock. A menu can be
 * clicked open, or pulled down and let go. It also shows the menu that a right click pops up.
 */
@customElement('mac-menu-bar')
export class MenuBar extends LightElement {
  /** Read at each redraw, so the bar follows any signal that it reads. */
  @property({ attribute: false }) menus: () => BarMenu[] = () => [];
  /** What the key that leads here is called. */
  menuKey: () => string = () => '';
  @state() private opened: number | null = null;
  /** The label of the open submenu. */
  @state() private branch: string | null = null;
  @state() private popped: { menu: BarMenu; x: number; y: number } | null = null;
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

  /** Shows a menu at a point of the screen, or as near to it as the menu fits. */
  popUp(menu: BarMenu, x: number, y: number): void {
    this.returnTo = document.activeElement;
    this.popped = { menu, x, y };
    this.performUpdate();
    const box = this.querySelector('.menu');
    if (!box) return;
    const [size, screen] = [rectOf(box), this.screen.size.value];
    this.popped = {
      menu,
      x: clamp(x, 0, screen.width - size.width - 1),
      y: clamp(y, MENU_BAR_HEIGHT, screen.height - size.height - 1),
    };
    this.performUpdate();
    focusFirstOf(...rowsIn(box).filter(({ ariaDisabled }) => !ariaDisabled), ...rowsIn(box));
  }

  private get titles(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>('.menu-title')];
  }

  /** The titles if `target` is one, or else the rows of its own menu. */
  private siblingsOf(target: HTMLElement): HTMLElement[] {
    const menu = target.closest('.menu');
    return menu ? rowsIn(menu) : this.titles;
  }

  private goTo(index: number, open: boolean, row?: 0 | -1): void {
    if (!this.hasFocus) this.returnTo = document.activeElement;
    // The focus leaves the old menu before that is taken away.
    this.titles[index]?.focus();
    this.opened = open ? index : null;
    this.branch = this.popped = null;
    this.performUpdate();
    if (row !== undefined) rowsIn(this.querySelector('.menu')).at(row)?.focus();
  }

  private openSubmenu(label: string, enter: boolean): void {
    this.branch = label;
    this.performUpdate();
    if (enter) rowsIn(this.querySelector('.submenu'))[0]?.focus();
  }

  private closeSubmenu(): void {
    this.querySelector<HTMLElement>('.menu-item[aria-expanded=true]')?.focus();
    this.branch = null;
  }

  private leave(): void {
    // What had the focus may have gone. Letting go of it has the windows find another place.
    if (!focusFirstOf(this.returnTo)) (document.activeElement as HTMLElement).blur();
    this.opened = this.popped = null;
  }

  private choose(item: BarItem, row: HTMLElement): void {
    if (item.whyDimmed || (this.opened === null && !this.popped)) return;
    if (this.screen.tempo.value > 0) blink(row);
    this.leave();
    item.choose();
  }

  private siblingsAfter(target: HTMLElement): HTMLElement[] {
    const all = this.siblingsOf(target);
    const next = all.indexOf(target) + 1;
    return [...all.slice(next), ...all.slice(0, next)];
  }

  private take(intent: Intent, target: HTMLElement): boolean {
    const title = this.titles.indexOf(target);
    const after = this.siblingsAfter(target);
    if (intent === 'left' || intent === 'right') return false;
    if (intent === 'back' && target.closest('.submenu')) this.closeSubmenu();
    else if (intent === 'back' && this.opened !== null && title < 0) this.goTo(this.opened, false);
    else if (intent === 'back' || intent === 'leave') this.leave();
    else if (title >= 0 && ['more', 'less', 'press', 'accept'].includes(intent))
      this.goTo(title, true, intent === 'more' ? -1 : 0);
    else if (intent === 'press' || intent === 'accept') target.click();
    else if (intent === 'next' || intent === 'less') after[0]?.focus();
    else if (intent === 'previous' || intent === 'more') after.at(-2)?.focus();
    else
      this.siblingsOf(target)
        .at(intent === 'first' ? 0 : -1)
        ?.focus();
    return true;
  }

  /** The keyboard's short cuts: Left and Right go from menu to menu, and a letter to the next name with it. */
  private onKey(event: KeyboardEvent): void {
    const key = keyboardLayout.characterOf(event);
    const target = event.target as HTMLElement;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || /^F\d/.test(key)) return;
    event.preventDefault();
    if (key === 'ArrowLeft' && target.closest('.submenu')) return this.closeSubmenu();
    if (key === 'ArrowRight' && target.matches('.menu-item[aria-haspopup]')) return target.click();
    if (!this.popped && (key === 'ArrowLeft' || key === 'ArrowRight')) {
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

  /** Let go on an item, the menu chooses it. On a title or a submenu's row it stays down, and anywhere else it closes. */
  private letGo(target: unknown): void {
    if (!(target instanceof HTMLElement) || target.closest('[aria-haspopup=menu]')) return;
    target.closest<HTMLElement>('.menu-item')?.click();
    if (this.opened !== null) this.leave();
  }

  private onRowFocus({ target }: FocusEvent): void {
    if ((target as HTMLElement).ariaLabel !== this.branch) this.branch = null;
  }

  private onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.contains(relatedTarget as Node | null)) this.opened = this.popped = null;
  }

  private row(row: BarItem | BarSubmenu): TemplateResult {
    return 'items' in row
      ? submenuRow(row, this.branch === row.label, (enter) => this.openSubmenu(row.label, enter))
      : itemRow(row, (element) => this.choose(row, element));
  }

  private submenu({ groups }: BarMenu): TemplateResult | typeof nothing {
    const open = groups()
      .flat()
      .find(({ label }) => label === this.branch);
    if (!open || !('items' in open)) return nothing;
    return html`<div class="menu submenu" role="menu" aria-label=${open.label} tabindex="0">
      ${open.items.map((item) => this.row(item))}
    </div>`;
  }

  private pulledDown(menu: BarMenu, place?: string): TemplateResult {
    const { title, groups } = menu;
    // The shield takes the click that closes the menu, which must not also play.
    return html`<div
        class="menu-shield"
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => this.leave()}
        @contextmenu=${() => this.leave()}
      ></div>
      <div
        class="menu"
        role="menu"
        aria-label=${title}
        tabindex="0"
        .style=${place ?? ''}
        @focusin=${this.onRowFocus}
      >
        ${groups().map((group, index) => html`${index > 0 ? html`<hr />` : nothing}${group.map((item) => this.row(item))}`)}
      </div>
      ${this.submenu(menu)}`;
  }

  private poppedUp(): TemplateResult | typeof nothing {
    if (!this.popped) return nothing;
    const { menu, x, y } = this.popped;
    return html`<div
      class="popped"
      @keydown=${this.onKey}
      @intent=${takes((intent, target) => this.take(intent, target))}
      @focusout=${this.onFocusOut}
    >
      ${this.pulledDown(menu, `left:${x}px;top:${y}px`)}
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`<div
        class="menu-bar"
        role="menubar"
        aria-label=${t('window-menu-bar')}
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
                data-balloon=${t('window-menu-help', { menu: menu.title, key: this.menuKey() })}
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
      ${this.poppedUp()}
      <mac-clock></mac-clock>`;
  }
}
