import { html, nothing, type TemplateResult } from 'lit';
import { hasEnded } from '../../shared/career/challenges';
import { withEllipsis } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { whyDimmed } from '../../shared/controls/availability';
import type { GameEvent } from '../../shared/game/play';
import type { Snapshot } from '../../shared/game/snapshot';
import { isUnsigned, NEXT_COMMANDS, nextAfter, reviewOf, rewardName } from '../terms/challenge';
import { portrait, rewardPicture, trophyPicture } from '../widgets/pictures';
import { commandButton, DEFAULT_STYLE } from './buttons';
import { pictured, storyOf } from './ending-stories';
import './ending.css';

/** A trophy, a card back or a desktop pattern. */
export type Prize = Extract<GameEvent, { type: 'trophy' | 'reward' }>;

function prizeLine(prize: Prize): TemplateResult {
  return prize.type === 'trophy'
    ? pictured(
        trophyPicture(prize.trophy),
        t('table-moment-trophy', { trophy: t(`challenge-trophy-${prize.trophy}`) }),
      )
    : pictured(rewardPicture(prize.reward), t('common-capitalised', { text: rewardName(prize.reward) }));
}

/** How a challenge came out, and what to do next. `prizes` are those won in it since the player sat down. */
export function endingCard(game: Snapshot, prizes: readonly Prize[]): TemplateResult | typeof nothing {
  const { challenge } = game;
  if (!challenge || !hasEnded(challenge)) return nothing;
  const { name, isTriumph, picture, headline, subtitle, body, opens } = storyOf(game, challenge);
  const [next, review] = [nextAfter(challenge), reviewOf(challenge)];
  const unlocked = [
    ...(opens
      ? [pictured(portrait(opens.venue, 'glad'), t('challenge-opened', { casino: tableName(opens) }))]
      : []),
    ...prizes.map(prizeLine),
  ];
  return html`<section class="ending ${isTriumph ? 'goal' : ''}" role="group" aria-label=${name}>
    <header>
      ${picture}
      <div>
        <h2>${headline}</h2>
        <p>${subtitle}</p>
      </div>
    </header>
    <div class="ending-body">
      ${body}
      ${
        unlocked.length > 0
          ? html`<ul class="unlocked">
              ${unlocked}
            </ul>`
          : nothing
      }
      ${isUnsigned(game) ? html`<p class="unsigned"><span>${t('challenge-ending-unsigned')}</span>${commandButton(game, 'register', withEllipsis(t('challenge-sign')))}</p>` : nothing}
    </div>
    <div class="button-row">
      ${review ? commandButton(game, review) : nothing}
      ${next === 'again' ? commandButton(game, 'tour') : nothing}
      ${whyDimmed('copyDealResult', game) ? nothing : commandButton(game, 'copyDealResult')}
      ${commandButton(game, NEXT_COMMANDS[next], t('challenge-next', { next }), DEFAULT_STYLE)}
    </div>
  </section>`;
}
