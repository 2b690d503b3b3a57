import { paragraph, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { isAsInCasino, type Snapshot } from '../../shared/game/snapshot';
import { handInPlay, shareDiscarded, type HandView, type TableView } from '../../shared/game/view';
import { fullStanding } from '../terms/challenge';
import { turnOfPerson } from '../terms/tournament';
import { Phrases } from './phrases';
import { verdict } from './verdict';

/** In the order that they lie. The last total said is that of the hand to be played. */
function handsReport(view: TableView, say: Phrases, held: (hand: HandView) => string): Sentence[] {
  const inPlay = view.phase === 'playing' && say.hands.length > 1 && handInPlay(view);
  const reports = say.hands.map((hand) =>
    hand === inPlay
      ? t('narration-holds-in-play', { hand: hand.number, held: held(hand) })
      : say.holds(hand, held(hand), { isPast: view.phase === 'over', isDoubled: hand.doubled }),
  );
  const isEarlier = inPlay && inPlay !== say.hands.at(-1);
  return [
    ...reports,
    isEarlier &&
      t('narration-now-hand', { hand: inPlay.number, hands: 0, held: say.total(inPlay), isBrief: true }),
  ];
}

const insuranceLost = ({ insurance }: TableView): Sentence =>
  (insurance?.net ?? 0) < 0 && t('narration-insurance-lost');

/** The dealer's cards, the player's, the bet and the bankroll. */
export function tableReport(snapshot: Snapshot): Words {
  const { view } = snapshot;
  const say = new Phrases(snapshot);
  const hands = handsReport(view, say, (hand) => say.cardsAndTotal(hand));
  const tray =
    isAsInCasino(snapshot) && t('narration-tray', { percent: 5 * Math.round(20 * shareDiscarded(view)) });
  const money = [say.bankroll, fullStanding(snapshot), tray];
  const { challenge } = snapshot;
  const turn = challenge?.kind === 'tournament' && turnOfPerson(challenge, view.player);
  if (view.phase === 'betting') return paragraph(turn, say.bet, ...money);
  if (view.phase === 'over') return paragraph(turn, ...hands, verdict(view, say), ...money);
  const bet =
    view.phase === 'playing' && view.insurance?.net === null
      ? t('narration-bet-with-insurance', {
          amount: say.money(view.bet),
          insurance: say.money(view.insurance.cost),
        })
      : say.bet;
  return paragraph(
    turn,
    insuranceLost(view),
    say.dealerShows(false),
    ...hands,
    bet,
    ...money,
    say.insuranceQuestion,
  );
}

/** Where the round stands, for a player whose last key may have cut that news off. */
export function roundReport(snapshot: Snapshot): Words {
  const { view } = snapshot;
  const say = new Phrases(snapshot);
  const hands = handsReport(view, say, (hand) => say.held(hand));
  if (view.phase === 'over') return paragraph(verdict(view, say), ...hands);
  return paragraph(insuranceLost(view), say.dealerShows(), ...hands, say.insuranceQuestion);
}
