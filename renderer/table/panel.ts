import { html, nothing, type TemplateResult } from 'lit';
import { CHIP_COMMANDS } from '../../shared/commands';
import { formatMoney, type Cents } from '../../shared/money';
import { hasSurrender } from '../../shared/rules';
import type { Snapshot } from '../../shared/snapshot';
import { shareableHand } from '../../shared/view';
import { labelledValue } from '../mac/controls';
import { commandButton } from './buttons';
import './panel.css';

/** From here up, the bankroll needs smaller type. */
const LONG_BANKROLL = { usual: 100_000_000_00, largePrint: 100_000_00 };
/** The chips after these are in the tray only while the player can afford them. */
const ALWAYS_IN_TRAY = 4;

function tray(game: Snapshot, held: Cents): TemplateResult {
  const { currency } = game;
  const chips = CHIP_COMMANDS.filter(({ amount }, index) => index < ALWAYS_IN_TRAY || amount <= held);
  return html`<div class="tray">
    ${chips.map(({ id, amount }) => commandButton(game, id, `${formatMoney(amount, currency)} chip`, 'chip'))}
  </div>`;
}

/** Each has a place of its own, so that none moves when another comes or goes. Share borrows Surrender's. */
function extras(game: Snapshot): TemplateResult {
  const { view, settings } = game;
  const last = shareableHand(view)
    ? commandButton(game, 'share', 'Share…')
    : hasSurrender(view.rules) && commandButton(game, 'surrender', 'Surrender');
  return html`<div class="extras">
    ${commandButton(game, 'undoChip', 'Undo')} ${commandButton(game, 'clearBet', 'Clear')}
    ${commandButton(game, 'repeatBet', 'Repeat')} ${commandButton(game, 'typeBet', 'Amount…')}
    ${commandButton(game, 'allIn', 'All In')}
    ${settings.coach ? commandButton(game, 'advice', 'Hint') : nothing} ${last || nothing}
  </div>`;
}

/** The status line, the chip tray, the bankroll and the buttons. `held` is all the player's money. */
export function panel(game: Snapshot, status: string, held: Cents): TemplateResult {
  const { view, currency, settings } = game;
  const isLong = view.bankroll >= LONG_BANKROLL[settings.largePrint ? 'largePrint' : 'usual'];
  return html`<div class="panel" data-keep-clear="3">
    <vb-status .text=${status} .largePrint=${settings.largePrint}></vb-status>
    ${tray(game, held)}
    <div class="bankroll ${isLong ? 'long' : ''}">
      ${labelledValue('Bankroll', formatMoney(view.bankroll, currency), 'Your money, less what is on the table.')}
    </div>
    <div class="plays">
      ${commandButton(game, 'deal', 'Deal', 'push default')} ${commandButton(game, 'hit', 'Hit')}
      ${commandButton(game, 'stand', 'Stand')} ${commandButton(game, 'double', 'Double')}
      ${commandButton(game, 'split', 'Split')}
    </div>
    ${extras(game)}
  </div>`;
}
