import { hasEnded } from '../../shared/career/challenges';
import { commandName } from '../../shared/catalogue/commands';
import { listOf, paragraph, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { whyDimmed } from '../../shared/controls/availability';
import { CHIP_COMMANDS, type CommandId } from '../../shared/controls/commands';
import { reachesGame } from '../../shared/controls/gestures';
import { chosenKeys } from '../../shared/controls/keys';
import type { Platform } from '../../shared/controls/platform';
import { CHIPS } from '../../shared/game/money';
import type { Phase } from '../../shared/game/play';
import type { Snapshot } from '../../shared/game/snapshot';
import { gestureFor, howTo } from '../input/bindings';
import type { InputStyle } from '../session/devices';
import { isUnsigned, nextAfter, reviewOf } from '../terms/challenge';
import { shortcutName } from '../terms/keys';
import { Phrases } from './phrases';

const CHOICES: Record<Phase, CommandId[]> = {
  betting: ['deal', 'repeatBet', 'typeBet', 'allIn', 'undoChip', 'clearBet', 'nextSpot'],
  insurance: ['insure', 'decline'],
  playing: ['hit', 'stand', 'double', 'split', 'surrender'],
  over: ['deal', 'nextRound', 'share'],
};

function chipPrompt(snapshot: Snapshot, style: InputStyle, platform: Platform): Sentence {
  const chips = CHIP_COMMANDS.filter(({ id }) => !whyDimmed(id, snapshot) && howTo(id, 'betting', style));
  const count = chips.filter(({ id }) => {
    const gesture = style === 'gestures' && gestureFor(id, 'betting');
    return !gesture || reachesGame(gesture, platform);
  }).length;
  if (count === 0 || (style === 'gestures' && snapshot.view.phase !== 'betting')) return null;
  const amounts = listOf(
    'disjunction',
    CHIPS.slice(0, count).map((chip) => new Phrases(snapshot).money(chip)),
  );
  return paragraph(
    style === 'keys' && chips.some(({ id }) => id in chosenKeys())
      ? t('narration-add-chips-by', {
          amounts,
          keys: listOf(
            'disjunction',
            chips.map(({ id }) => howTo(id, 'betting', style)),
          ),
        })
      : t('narration-add-chips', { amounts, style, count }),
    count < chips.length && t('narration-larger-chips'),
  );
}

function options(ids: CommandId[], snapshot: Snapshot, style: InputStyle): Sentence[] {
  const { phase } = snapshot.view;
  return ids.map((id) => {
    const how = howTo(id, phase, style);
    const command =
      id === 'deal' && phase === 'over' ? t('narration-same-bet-again') : commandName(id, snapshot);
    return how && !whyDimmed(id, snapshot) && t('narration-option', { command, how });
  });
}

/** The short prompt that ends a message at the full length. */
export function prompt(snapshot: Snapshot, style: InputStyle, platform: Platform): Sentence {
  const { phase, bet } = snapshot.view;
  if (phase === 'betting' && bet === 0) return chipPrompt(snapshot, style, platform);
  const choices = CHOICES[phase].slice(0, phase === 'betting' ? 1 : undefined);
  return paragraph(...options(choices, snapshot, style));
}

export const outOfChips = ({ view, challenge }: Snapshot, style: InputStyle): Sentence =>
  view.broke &&
  !challenge &&
  t('narration-out-of-chips', {
    hasSome: view.bankroll >= CHIPS[0],
    style,
    how: howTo('getChips', view.phase, style) ?? '',
  });

export function whatNow(snapshot: Snapshot, style: InputStyle, platform: Platform): Words {
  const ending = afterTheEnd(snapshot, style);
  if (ending) return ending;
  return paragraph(
    snapshot.view.phase === 'betting' && chipPrompt(snapshot, style, platform),
    ...options(CHOICES[snapshot.view.phase], snapshot, style),
    snapshot.view.phase === 'over' && chipPrompt(snapshot, style, platform),
    ...options(['getChips', 'status', 'advice'], snapshot, style),
    snapshot.challenge?.kind === 'tournament' && t('tournament-how-standings'),
    snapshot.challenge?.kind === 'daily' && t('daily-how-again'),
    ...options(style === 'keys' ? [] : ['lastMessage', 'bankroll'], snapshot, style),
    t('narration-other-ways', {
      style,
      help: shortcutName(platform, 'F1'),
      menus: shortcutName(platform, 'F10'),
    }),
    snapshot.practice && t('narration-leave-practice'),
  );
}

/** What can be done once a challenge is over. */
export function afterTheEnd(snapshot: Snapshot, style: InputStyle): Sentence {
  const { challenge } = snapshot;
  if (!challenge || !hasEnded(challenge)) return null;
  const review = reviewOf(challenge);
  return paragraph(
    t('challenge-ending-next', { style, next: nextAfter(challenge) }),
    review && t(review === 'reviewDaily' ? 'daily-ending-review' : 'challenge-ending-review', { style }),
    isUnsigned(snapshot) && t('challenge-ending-sign', { style }),
  );
}
