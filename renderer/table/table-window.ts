import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { CommandId } from '../../shared/commands';
import type { Snapshot } from '../../shared/snapshot';
import { choose } from '../app/actions';
import { game } from '../app/state';
import { inTurn } from '../app/turns';
import { resize } from '../app/updates';
import { statusLine } from '../audio/announcer';
import { LightElement } from '../mac/element';
import { enlarged, screenSize } from '../mac/screen';
import { titleBar } from '../mac/title-bar';
import { activeWindow, focusMainWindow, isBlocked } from '../mac/window-stack';
import { felt } from './felt';
import { tableFrame } from './frame';
import { panel } from './panel';
import './table-window.css';
import './large-print.css';

/** A double-click on one of these would play the next hand, or the next round, unseen. */
const SINGLE_CLICK: readonly CommandId[] = ['deal', 'stand', 'double', 'split'];

/** About what the status line holds. More than this takes the small type, rather than cover a hand. */
const TWO_LINES = 140;

const titleOf = ({ table, practice, unsaved }: Snapshot): string =>
  `${table.name.length > 24 ? '' : 'Vegas Blackjack: '}${table.name}${practice ? ' (Practice)' : unsaved ? ' (not saved)' : ''}`;

function onClick({ target, detail }: MouseEvent): void {
  const command = (target as Element).closest<HTMLElement>('[data-command]')?.dataset.command as
    CommandId | undefined;
  if (command && !(detail > 0 && detail % 2 === 0 && SINGLE_CLICK.includes(command))) choose({ command });
}

/** The focus stays on the table itself, so that Enter still deals. */
function onPress(event: MouseEvent): void {
  event.preventDefault();
  focusMainWindow();
}

/** The main window: felt, status line and controls. */
@customElement('vb-table')
export class TableWindow extends LightElement {
  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('mac-window-host');
  }

  protected override render(): TemplateResult {
    const snapshot = game();
    const { x, y, width, height } = tableFrame(screenSize.value, enlarged.value);
    const crowded = snapshot.view.hands.length > 0 && statusLine.value.length > TWO_LINES;
    const bar = titleBar({
      title: titleOf(snapshot),
      active: activeWindow.value === null,
      close: {
        label: 'Quit',
        help: 'Click here to quit. Even a hand in progress waits for you.',
        press: () => choose({ command: 'quit' }),
      },
      zoom: () => inTurn(() => resize('maximise')),
    });
    return html`<div
      class="window table"
      role="application"
      aria-label="Blackjack table"
      tabindex="0"
      data-main-focus
      .inert=${isBlocked(null)}
      .style=${`left:${x}px;top:${y}px;width:${width}px;height:${height}px`}
      @focusin=${() => (activeWindow.value = null)}
      @mousedown=${onPress}
      @click=${onClick}
    >
      ${bar} ${felt(snapshot, width)}
      <div class="rail">
        <p
          class="status ${crowded ? 'crowded' : ''}"
          data-balloon="The latest message. Page Up and Page Down go through the others."
        >
          ${statusLine.value}
        </p>
      </div>
      ${panel(snapshot.view)}
      <div class="flights"></div>
    </div>`;
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    const hadFocus = this.contains(document.activeElement);
    super.update(changes);
    // The button that had the focus, such as Yes to insurance, may have just gone.
    if (hadFocus && document.activeElement === document.body) focusMainWindow();
  }
}
