import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { COMMANDS, type CommandId } from '../../shared/commands';
import { LightElement } from '../mac/element';
import { icon, type Icon } from '../mac/icons';
import { dragOutline } from '../mac/outline';
import { overlap } from '../mac/placing';
import { clamp, MENU_BAR_HEIGHT, rectOf } from '../mac/screen';
import type { Session } from '../session/session';

const ICONS: [picture: Icon, name: string, opens: CommandId][] = [
  ['disk', 'Vegas', 'about'],
  ['help', 'Read Me', 'help'],
  ['chart', 'Statistics', 'statistics'],
  ['wastebasket', 'Start Over', 'newGame'],
];

/** The desktop's icons. Each repeats a menu item, so they are kept out of a screen reader's way. */
export class DesktopIcons extends LightElement {
  @state() private selected: CommandId | null = null;
  /** How far each has been dragged from its place. */
  @state() private offsets: Partial<Record<CommandId, [across: number, down: number]>> = {};

  constructor(private readonly session: Session) {
    super();
    document.addEventListener('pointerdown', () => (this.selected = null), { capture: true });
    // A place that was on the screen may not be now.
    addEventListener('resize', () => (this.offsets = {}));
  }

  private onPress(press: PointerEvent, command: CommandId): void {
    if (press.button !== 0) return;
    this.selected = command;
    const from = rectOf(press.currentTarget as Element);
    const { width, height } = this.session.mac.screen.size.value;
    const [across, down] = this.offsets[command] ?? [0, 0];
    dragOutline(
      press,
      (x, y) => ({
        ...from,
        x: clamp(from.x + x, 0, width - from.width),
        y: clamp(from.y + y, MENU_BAR_HEIGHT, height - from.height),
      }),
      (to) => {
        // One that was dropped on a window would be lost behind it.
        const windows = [...document.querySelectorAll('.window')];
        if (windows.every((window) => overlap(rectOf(window), to) < (to.width * to.height) / 2))
          this.offsets = { ...this.offsets, [command]: [across + to.x - from.x, down + to.y - from.y] };
      },
    );
  }

  protected override render(): TemplateResult {
    return html`<div class="desktop-icons" aria-hidden="true">
      ${ICONS.map(
        ([picture, name, command]) =>
          html`<div
            class=${this.selected === command ? 'selected' : ''}
            .style=${`translate:${(this.offsets[command] ?? [0, 0]).join('px ')}px`}
            data-balloon="Double-click to open. ${COMMANDS[command].help}"
            @pointerdown=${(press: PointerEvent) => this.onPress(press, command)}
            @dblclick=${() => this.session.commands.choose({ command })}
          >
            ${icon(picture)}<span>${name}</span>
          </div>`,
      )}
    </div>`;
  }
}
