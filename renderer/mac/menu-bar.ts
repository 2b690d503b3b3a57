import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { balloonText, withDots } from './controls';
import { LightElement } from './element';
import { flash, ghostOf, tempo } from './screen';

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

const wrap = (index: number, length: number): number => (index + length) % length;

/** The menu bar. The first menu's title is drawn as a spade. A menu can be clicked open, or pulled down and let go. */
@customElement('mac-menu-bar')
export class MenuBar extends LightElement {
  @property({ attribute: false }) menus: BarMenu[] = [];
  @state() private opened: number | null = null;
  private returnTo: Element | null = null;

  /** Moves the focus to the bar, or back to where it came from. */
  toggleFocus(): void {
    if (this.contains(document.activeElement)) this.leave();
    else this.goTo(0, false);
  }

  private get titles(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>('.menu-title')];
  }

  private get rows(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>('.menu-item')];
  }

  private goTo(index: number, open: boolean, row?: 0 | -1): void {
    if (!this.contains(document.activeElement)) this.returnTo = document.activeElement;
    // The focus leaves the old menu before that is taken away.
    this.titles[index]?.focus();
    this.opened = open ? index : null;
    this.performUpdate();
    if (open && row !== undefined) this.rows.at(row)?.focus();
  }

  private leave(): void {
    if (this.returnTo instanceof HTMLElement) this.returnTo.focus();
    this.opened = null;
  }

  private choose(item: BarItem, row: HTMLElement): void {
    if (item.whyDimmed || this.opened === null) return;
    if (tempo.value > 0) {
      const ghost = ghostOf(row);
      flash(ghost, [{ filter: 'none' }, { filter: 'invert(1)' }], {
        duration: 60,
        iterations: 3,
        easing: 'steps(2, jump-none)',
      });
    }
    this.leave();
    item.choose();
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    const { titles, rows } = this;
    const target = event.target as HTMLElement;
    const menu = this.opened ?? titles.indexOf(target);
    const row = rows.indexOf(target);
    if (event.ctrlKey || event.metaKey || /^F\d/.test(key)) return;
    event.preventDefault();
    if (key === 'Escape' || key === 'Tab') this.leave();
    else if (key === 'ArrowLeft' || key === 'ArrowRight') {
      this.goTo(wrap(menu + (key === 'ArrowLeft' ? -1 : 1), titles.length), this.opened !== null, 0);
    } else if (row < 0 && ['ArrowDown', 'ArrowUp', 'Enter', ' '].includes(key))
      this.goTo(menu, true, key === 'ArrowUp' ? -1 : 0);
    else if (key === 'Enter' || key === ' ') target.click();
    else this.moveAmong(row < 0 ? titles : rows, row < 0 ? menu : row, key);
  }

  private moveAmong(elements: HTMLElement[], index: number, key: string): void {
    const after = [...elements.slice(index + 1), ...elements.slice(0, index + 1)];
    const byKey = { ArrowDown: after[0], ArrowUp: after.at(-2), Home: elements[0], End: elements.at(-1) }[
      key
    ];
    const initial = (element: HTMLElement): boolean =>
      element.ariaLabel?.[0]?.toLowerCase() === key.toLowerCase();
    (byKey ?? after.find(initial))?.focus();
  }

  private onTitlePress(event: PointerEvent, index: number): void {
    event.preventDefault();
    if (this.opened === index) this.leave();
    else this.goTo(index, true);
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
      @mouseup=${pick}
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
      @focusout=${this.onFocusOut}
    >
      ${this.menus.map(
        (menu, index) =>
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
              ${index === 0 ? html`<span class="spade"></span>` : menu.title}
            </div>
            ${this.opened === index ? this.pulledDown(menu) : nothing}
          </div>`,
      )}
    </div>`;
  }
}
