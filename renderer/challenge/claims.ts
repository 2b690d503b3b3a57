// The challenges' own uses for keys and gestures.
import { hasEnded } from '../../shared/career/challenges';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { whyDimmed } from '../../shared/controls/availability';
import type { CommandId } from '../../shared/controls/commands';
import { keyFor } from '../../shared/controls/keys';
import { commandAmong } from '../input/bindings';
import type { Input, InputClaim } from '../session/devices';
import type { PlayStep } from '../session/feature';
import { Session } from '../session/session';
import { isUnsigned, NEXT_COMMANDS, nextAfter, reviewOf } from '../terms/challenge';
import { turnOfPerson } from '../terms/tournament';
import { copyResult } from './dealing';

/** A player who is still hammering a key has not taken in what has just changed. */
const PAUSE_BEFORE_GOING_ON_MS = 600;

/** Enter does the next thing, R reviews and Y signs. An Enter that comes too soon only tells the ending again. */
function atTheEnding(session: Session): InputClaim {
  let busyAt = -Infinity;
  session.watchUpdates(({ events }) => events.length > 0 && (busyAt = performance.now()));
  const goesOn = (input: Input): boolean => commandAmong(['deal', 'nextRound'], input) !== undefined;
  const commandOf = (input: Input): CommandId | undefined => {
    const { game } = session.store;
    const { challenge } = game;
    if (!challenge || !hasEnded(challenge)) return undefined;
    if (goesOn(input)) return NEXT_COMMANDS[nextAfter(challenge)];
    const key = 'key' in input && input.key;
    if (key === keyFor('surrender')) return reviewOf(challenge) ?? 'reviewMistakes';
    return key === keyFor('insure') && isUnsigned(game) ? 'register' : undefined;
  };
  return {
    claims: (input) => commandOf(input) !== undefined,
    take: (input) => {
      const id = commandOf(input);
      const isTooSoon =
        goesOn(input) && (session.hurried !== null || performance.now() - busyAt < PAUSE_BEFORE_GOING_ON_MS);
      if (id && !isTooSoon) return session.commands.press(id);
      busyAt = performance.now();
      return session.speech.say(session.recap, { aloudOnly: true });
    },
  };
}

export const challengeClaims = (session: Session): InputClaim[] => [
  atTheEnding(session),
  // At the end of a deal, its result is the thing to share.
  {
    claims: (input) =>
      commandAmong(['share'], input) !== undefined && !whyDimmed('copyDealResult', session.store.game),
    take: () => copyResult(session, null),
  },
  // Where every round has a fresh shoe, there is no count to ask for.
  {
    claims: (input) =>
      commandAmong(['count'], input) !== undefined &&
      ['daily', 'tournament'].includes(session.store.game.challenge?.kind ?? ''),
    take: () => session.commands.press('standings'),
  },
];

/** A play that comes just as the turn passes to a friend was meant for the hand before, so it is held back. */
export function guardTheNextPerson(session: Session): PlayStep {
  let [player, passedAt] = [0, -Infinity];
  session.watchUpdates(({ snapshot: { view }, arrived }) => {
    if (view.player !== player && !arrived) passedAt = performance.now();
    player = view.player;
  });
  return () => {
    const { challenge, view } = session.store.game;
    if (
      challenge?.kind !== 'tournament' ||
      !view.active ||
      performance.now() - passedAt >= PAUSE_BEFORE_GOING_ON_MS
    )
      return true;
    session.refuse(paragraph(t('tournament-too-soon'), turnOfPerson(challenge, view.player)));
    return false;
  };
}
