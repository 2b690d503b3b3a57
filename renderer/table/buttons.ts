import { html, nothing, type TemplateResult } from 'lit';
import { betMatters } from '../../shared/career/challenges';
import { commandHelp, commandLabel } from '../../shared/catalogue/commands';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { whyDimmed } from '../../shared/controls/availability';
import { COMMANDS, type CommandId } from '../../shared/controls/commands';
import { limitHolds, type Snapshot } from '../../shared/game/snapshot';
import { balloonText } from '../system7/controls';

/** The coach has something to say whenever there is a decision to make. */
const whyNoHint = (game: Snapshot): Words | null =>
  whyDimmed('advice', game) ??
  (betMatters(game.challenge) && !game.view.refusals.setBet
    ? null
    : whyDimmed('decline', game) && whyDimmed('stand', game));

/** Each click on one of these counts, as when a $10 bet is two quick clicks on the $5 chip. */
const repeats = (id: CommandId): boolean => id === 'undoChip' || COMMANDS[id].sends?.type === 'addChip';

export const DEFAULT_STYLE = 'push default';

/** A button that the table window carries out. A dimmed one still answers, with the reason. */
export function commandButton(
  game: Snapshot,
  id: CommandId,
  name: Words = commandLabel(id, game),
  kind = 'push',
): TemplateResult {
  const reason = id === 'advice' ? whyNoHint(game) : whyDimmed(id, game);
  // Scripts know All In by that name, whatever it shows.
  const isMaxBet = id === 'allIn' && limitHolds(game);
  return html`<button
    type="button"
    class=${kind}
    data-command=${id}
    ?data-repeats=${repeats(id)}
    aria-label=${name}
    aria-disabled=${reason ? 'true' : nothing}
    aria-description=${reason ?? (isMaxBet ? t('command-max-bet') : nothing)}
    data-balloon=${balloonText(commandHelp(id), reason)}
  >
    ${kind === 'chip' ? nothing : html`<span>${isMaxBet ? t('command-max-bet') : name}</span>`}
  </button>`;
}
