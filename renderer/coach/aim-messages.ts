// What the coach says of a goal or a tournament.
import type { OpenTournament } from '../../shared/career/challenges';
import type { Visit } from '../../shared/career/progress';
import { dollars, fixed } from '../../shared/catalogue/amounts';
import { asSentence, paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Cents } from '../../shared/game/money';
import type { Action } from '../../shared/game/play';
import type { Snapshot } from '../../shared/game/snapshot';
import type { Advice } from '../../shared/maths/coach';
import {
  playForAim,
  type BetAdvice,
  type GoalBet,
  type TournamentBet,
  type WinningChance,
} from '../../shared/maths/goal';
import { actionVerb, percent } from '../terms/play';

const tenths = (chance: number): string => fixed(100 * chance, 1);

/** The play that the coach advises. */
export const advisedPlay = ({ aim, standard }: Advice): Action =>
  (aim && playForAim(aim, standard.best)) ?? standard.best;

/** Why that is not the usual one, if it is not. */
export function aimsReason(advice: Advice): string | null {
  const { aim, standard } = advice;
  const play = advisedPlay(advice);
  if (!aim || play === standard.best) return null;
  return t('coach-why-aim', {
    kind: aim.kind,
    chance: tenths(aim.chances[play] ?? 0),
    usual: actionVerb(standard.best),
    usualChance: tenths(aim.chances[standard.best] ?? 0),
  });
}

export const winningChance = ({ chance, error }: WinningChance): string =>
  t('coach-winning-chance', { chance: percent(chance), error: Math.max(Math.ceil(100 * error), 1) });

function whyGoalBet({ bet }: GoalBet, { terms, rounds }: Visit, money: Cents): string {
  const short = terms.goal - money;
  const isLast = rounds + 1 === terms.rounds;
  if (short <= 0) return t('coach-why-bet', { why: bet === terms.least ? 'protect' : 'cushion' });
  if (bet >= short)
    return t('coach-why-bet', {
      why: isLast || !terms.atEnd || bet - short < terms.least ? 'reach' : 'cushion',
    });
  return t('coach-why-bet', { why: isLast ? 'double' : money - bet < terms.least ? 'all' : 'steps' });
}

/** Against the bets that have been made. */
function whyTournamentBet({ bet }: TournamentBet, { seats }: OpenTournament, player: number): string {
  const mine = seats.find((seat) => seat.player === player)?.chips ?? 0;
  const isAhead = (times: 1 | -1): boolean =>
    seats.every((seat) => seat.player === player || mine + times * bet > seat.chips + times * seat.bet);
  const [ifAllWin, ifAllLose] = [isAhead(1), isAhead(-1)];
  const otherwise = bet > mine / 2 ? 'far' : 'later';
  return t('coach-why-tournament-bet', {
    ahead: ifAllWin ? (ifAllLose ? 'both' : 'win') : ifAllLose ? 'lose' : otherwise,
  });
}

/** All but the bet itself. */
export function betReasons(advice: BetAdvice, { challenge, view }: Snapshot): Words {
  if (advice.kind === 'tournament')
    return paragraph(
      winningChance(advice),
      challenge?.kind === 'tournament' && whyTournamentBet(advice, challenge, view.player),
    );
  const { from, to, chance } = advice;
  return paragraph(
    challenge?.kind === 'visit' && whyGoalBet(advice, challenge, view.bankroll + view.bet),
    t('coach-goal-chance', { chance: percent(chance) }),
    from < to && t('coach-bet-range', { from: dollars(from), to: dollars(to) }),
  );
}

export const betMessage = (advice: BetAdvice, game: Snapshot): Words =>
  paragraph(asSentence(t('coach-bet', { bet: dollars(advice.bet) })), betReasons(advice, game));
