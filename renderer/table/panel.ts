import { html, nothing, type TemplateResult } from 'lit';
import { CHIP_COMMANDS } from '../../shared/commands';
import { formatMoney } from '../../shared/money';
import type { Snapshot } from '../../shared/snapshot';
import { shareableHand } from '../../shared/view';
import { labelledValue } from '../mac/controls';
import { commandButton } from './buttons';
import './panel.css';

/** From here up, the bankroll needs the small type. */
const LONG_BANKROLL = 1_000_000_000_00;

/** The chip tray, the bankroll and the buttons. */
export function panel(game: Snapshot): TemplateResult {
  const { view, currency } = game;
  return html`<div class="panel">
    <div class="tray">
      ${CHIP_COMMANDS.map(({ id, amount }) => commandButton(game, id, `${formatMoney(amount, currency)} chip`, 'chip'))}
    </div>
    <div class="bankroll ${view.bankroll >= LONG_BANKROLL ? 'long' : ''}">
      ${labelledValue('Bankroll', formatMoney(view.bankroll, currency), 'Your money, less what is on the table.')}
    </div>
    <div class="plays">
      ${commandButton(game, 'deal', 'Deal', 'push default')} ${commandButton(game, 'hit', 'Hit')}
      ${commandButton(game, 'stand', 'Stand')} ${commandButton(game, 'double', 'Double')}
      ${commandButton(game, 'split', 'Split')}
    </div>
    <div class="extras">
      ${commandButton(game, 'undoChip', 'Undo')} ${commandButton(game, 'clearBet', 'Clear')}
      ${commandButton(game, 'repeatBet', 'Repeat')} ${commandButton(game, 'typeBet', 'Amount…')}
      ${view.rules.lateSurrender ? commandButton(game, 'surrender', 'Surrender') : nothing}
      ${shareableHand(view) ? commandButton(game, 'share', 'Share…') : nothing}
    </div>
  </div>`;
}
