import { html, type TemplateResult } from 'lit';
import type { CommandId } from '../../shared/commands';
import type { Snapshot } from '../../shared/snapshot';
import { LightElement } from '../mac/element';
import { titleBar } from '../mac/title-bar';
import { tableFrame } from '../parts/desk-layout';
import type { Session } from '../session/session';
import { felt } from './felt';
import { panel } from './panel';
import './table-window.css';
import './large-print.css';

/** A double-click on one of these would play the next hand, or the next round, unseen. */
const SINGLE_CLICK: readonly CommandId[] = ['deal', 'stand', 'double', 'split'];

/** About what the status line holds. More than this takes the small type, rather than cover a hand. */
const TWO_LINES = 140;

const titleOf = ({ table, practice, unsaved }: Snapshot): string =>
  `${table.name.length > 24 ? '' : 'Vegas Blackjack: '}${table.name}${practice ? ' (Practice)' : unsaved ? ' (not saved)' : ''}`;

/** The main window: felt, status line and controls. */
export class TableWindow extends LightElement {
  constructor(private readonly session: Session) {
    super();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('mac-window-host');
  }

  private onClick({ target, detail }: MouseEvent): void {
    const command = (target as Element).closest<HTMLElement>('[data-command]')?.dataset.command as
      CommandId | undefined;
    if (command && !(detail > 0 && detail % 2 === 0 && SINGLE_CLICK.includes(command)))
      this.session.commands.choose({ command });
  }

  /** The focus stays on the table itself, so that Enter still deals. */
  private onPress(event: MouseEvent): void {
    event.preventDefault();
    this.session.mac.windows.focusMain();
  }

  protected override render(): TemplateResult {
    const { game, stage, speech, commands, mac } = this.session;
    const { screen, windows } = mac;
    const { x, y, width, height } = tableFrame(screen.size.value, screen.enlarged.value);
    // The words tell how it all ends, so they wait for the cards.
    const status = stage.moving.value ? '' : speech.statusLine.value;
    const crowded = game.view.hands.length > 0 && status.length > TWO_LINES;
    const bar = titleBar({
      title: titleOf(game),
      active: windows.active.value === null,
      close: {
        label: 'Quit',
        help: 'Click here to quit. Even a hand in progress waits for you.',
        press: () => commands.choose({ command: 'quit' }),
      },
      zoom: () => commands.choose({ command: 'maximise' }),
    });
    return html`<div
      class="window table"
      role="application"
      aria-label="Blackjack table"
      tabindex="0"
      data-main-focus
      .inert=${windows.isBlocked(null)}
      .style=${`left:${x}px;top:${y}px;width:${width}px;height:${height}px`}
      @focusin=${() => (windows.active.value = null)}
      @mousedown=${this.onPress}
      @click=${this.onClick}
    >
      ${bar} ${felt(game, width, screen.twoColours.value)}
      <div class="rail">
        <p
          class="status ${crowded ? 'crowded' : ''}"
          data-balloon="The latest message. Page Up and Page Down go through the others."
        >
          ${status}
        </p>
      </div>
      ${panel(game)}
      <div class="flights"></div>
    </div>`;
  }
}
