import { html, nothing, type TemplateResult } from 'lit';
import type { OpenTournament } from '../../shared/career/challenges';
import { isOut, ranked } from '../../shared/career/tournament';
import { dollars, numberText } from '../../shared/catalogue/amounts';
import { t } from '../../shared/catalogue/t';
import type { Snapshot } from '../../shared/game/snapshot';
import { ownPlayer } from '../../shared/game/view';
import { standing } from '../terms/challenge';
import { inBettingOrder, nameIn, standingsList } from '../terms/tournament';
import './standings.css';

/** Always in view in a tournament. A listener gets each row as a sentence. */
export function standingsBoard(game: Snapshot, tournament: OpenTournament): TemplateResult {
  const sentences = standingsList(tournament);
  const rows = ranked(tournament.seats).map((seat, index) => {
    const { player, place, chips, bet } = seat;
    const isFirst =
      !tournament.isOver && inBettingOrder(tournament).find((each) => !isOut(each))?.player === player;
    return html`<li class=${player === ownPlayer(game.view) ? 'own' : ''}>
      <span class="unseen">${sentences[index]}</span>
      <span aria-hidden="true">${numberText(place)}</span>
      <bdi aria-hidden="true" class=${isFirst ? 'bets-first' : ''}>${nameIn(tournament, player)}</bdi>
      <span aria-hidden="true">${dollars(chips)}</span>
      <span aria-hidden="true"
        >${isOut(seat) ? t('tournament-board.out') : bet > 0 ? dollars(bet) : nothing}</span
      >
    </li>`;
  });
  return html`<div
    class="standings"
    role="group"
    aria-label=${t('tournament-board')}
    data-keep-clear="30"
    data-balloon=${t('tournament-board.help')}
  >
    <p><span>${standing(game)}</span><span aria-hidden="true">${t('tournament-board.bet')}</span></p>
    <ol>
      ${rows}
    </ol>
  </div>`;
}
