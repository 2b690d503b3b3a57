import { html, nothing, type TemplateResult } from 'lit';
import { CHIP_COMMANDS } from '../../shared/commands';
import { shareableHand, type TableView } from '../../shared/view';
import { money } from '../app/state';
import { labelledValue } from '../mac/controls';
import { commandButton } from './buttons';
import './panel.css';

/** From here up, the bankroll needs the small type. */
const LONG_BANKROLL = 1_000_000_000_00;

/** The chip tray, the bankroll and the buttons. */
export const panel = (view: TableView): TemplateResult =>
  html`<div class="panel">
    <div class="tray">
      ${CHIP_COMMANDS.map(({ id, amount }) => commandButton(id, `${money(amount)} chip`, 'chip'))}
    </div>
    <div class="bankroll ${view.bankroll >= LONG_BANKROLL ? 'long' : ''}">
      ${labelledValue('Bankroll', money(view.bankroll), 'Your money, less what is on the table.')}
    </div>
    <div class="plays">
      ${commandButton('deal', 'Deal', 'push default')} ${commandButton('hit', 'Hit')}
      ${commandButton('stand', 'Stand')} ${commandButton('double', 'Double')}
      ${commandButton('split', 'Split')}
    </div>
    <div class="extras">
      ${commandButton('undoChip', 'Undo')} ${commandButton('clearBet', 'Clear')}
      ${commandButton('repeatBet', 'Repeat')} ${commandButton('typeBet', 'Amount…')}
      ${view.rules.lateSurrender ? commandButton('surrender', 'Surrender') : nothing}
      ${shareableHand(view) ? commandButton('share', 'Share…') : nothing}
    </div>
  </div>`;
