import { LAST_ROUNDS, TOURNAMENT_ROUNDS } from '../../shared/career/tournament';
import type { Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { GameEvent } from '../../shared/game/play';
import type { Snapshot } from '../../shared/game/snapshot';
import {
  activeIndex,
  handInPlay,
  isOwn,
  ownIndex,
  type HandView,
  type TableView,
} from '../../shared/game/view';
import { othersBets, roundsLeftIn } from '../terms/tournament';
import { Phrases } from './phrases';
import { roundReport } from './reports';

/** Tells what one command did to the hands. */
export class RoundNews {
  private readonly view: TableView;
  private readonly say: Phrases;
  /** The hand that the turn has stopped at, or past the last if the round is over. */
  private readonly turn: number;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly events: readonly GameEvent[],
  ) {
    this.view = snapshot.view;
    this.say = new Phrases(snapshot);
    this.turn = activeIndex(this.view) ?? Infinity;
  }

  deal(): Sentence[] {
    const { say, view } = this;
    const [hand, ...more] = say.hands;
    if (!hand) return [];
    if (more.length > 0)
      return view.phase === 'insurance' ? [roundReport(this.snapshot)] : this.laterHands(0);

    const isOver = view.phase === 'over';
    const held = hand.blackjack ? say.cards(hand.cards) : isOver ? say.held(hand) : say.heldInPlay(hand);
    const isPast = say.isBrief && isOver;
    return [
      !(hand.blackjack && say.isBrief) &&
        (isPast ? say.holds(hand, held, { isPast }) : t('narration-dealt', { held })),
      hand.blackjack && t('narration-blackjack'),
      !isOver && say.dealerShows(),
      say.isFull && !isOver && this.has('peeked') && t('narration-no-blackjack-underneath'),
      this.laterBets().length === 0 && say.insuranceQuestion,
    ];
  }

  /** The rest of the table comes after the player's own news. It still ends on the hand to play, or the question to answer. */
  company(): Sentence[] {
    const { say, view } = this;
    const opensPlay =
      this.has('dealt') ||
      this.events.some((event) => event.type === 'acted' && ['insure', 'decline'].includes(event.action));
    const hands = view.phase === 'insurance' ? [] : [...this.waiting(), ...(opensPlay ? this.others() : [])];
    const [inPlay, bets] = [handInPlay(view), this.has('dealt') ? this.laterBets() : []];
    return [
      ...bets,
      bets.length > 0 && say.insuranceQuestion,
      ...hands,
      hands.length > 0 && inPlay && say.holds(inPlay, say.total(inPlay)),
    ];
  }

  play(): Sentence[] {
    const { say, view } = this;
    const acted = this.events.find((event) => event.type === 'acted' && isOwn(view, event.at));
    if (acted?.type !== 'acted') return [];
    const index = ownIndex(view, acted.at);
    const played = say.hands[index];
    if (!played) return [];
    const [hand, { isBrief }] = [say.numberOf(played), say];
    const held = say.cardsAndTotal(played, played.cards.slice(-1));
    const drew = t(isBrief && hand === 0 ? 'narration-dealt' : 'narration-drew', { hand, held });
    const later = this.laterHands(index + 1);
    switch (acted.action) {
      case 'insure':
      case 'decline':
        return view.phase === 'over' ? [] : this.afterInsurance(played);
      case 'hit':
        return [drew, ...later];
      case 'double': {
        const doubled = t('narration-doubled', { hand, isBrief, stake: say.money(played.stake) });
        return [doubled, hand === 0 ? drew : t('narration-drew', { hand: 0, held }), ...later];
      }
      case 'stand':
        return [
          say.isFull && !say.hidesTotals && t('narration-stood', { hand, points: played.total.points }),
          ...later,
        ];
      case 'surrender':
        return [t('narration-surrendered', { hand }), ...later];
      case 'split':
        return [t('narration-split'), ...this.laterHands(index)];
    }
  }

  private has(type: GameEvent['type']): boolean {
    return this.events.some((event) => event.type === type);
  }

  /** In a tournament, those that came after the player's own. */
  private laterBets(): Words[] {
    const { challenge } = this.snapshot;
    if (challenge?.kind !== 'tournament' || this.view.phase === 'over') return [];
    const matters = roundsLeftIn(challenge) <= (this.say.isBrief ? 1 : TOURNAMENT_ROUNDS);
    return matters ? othersBets(challenge, this.view.player, 'after') : [];
  }

  /** With their cards, so that they can be counted. A tournament has a fresh shoe each round, so there only the last rounds' totals matter. */
  private others(): string[] {
    const { say, view } = this;
    const { challenge } = this.snapshot;
    if (say.isBrief) return [];
    if (challenge?.kind !== 'tournament') return say.others(true);
    const havePlayed = view.seats.filter(
      ({ own }, seat) =>
        !own && this.events.some((event) => event.type === 'acted' && event.at.seat === seat),
    );
    return view.active && (say.isFull || roundsLeftIn(challenge) <= LAST_ROUNDS)
      ? say.others(say.isFull, havePlayed)
      : [];
  }

  /** The player's hands that have just been dealt or split off, and are yet to play. */
  private waiting(): string[] {
    const { say, view, turn } = this;
    const split = this.events.find(
      (event) => event.type === 'acted' && event.action === 'split' && isOwn(view, event.at),
    );
    const upTo = this.has('dealt') ? Infinity : split?.type === 'acted' ? ownIndex(view, split.at) + 2 : 0;
    return say.hands
      .slice(turn + 1, say.isBrief ? 0 : upTo)
      .map((hand) => t('narration-waits', { hand: hand.number, cards: say.cards(hand.cards) }));
  }

  private afterInsurance(hand: HandView): Sentence[] {
    const { say, view } = this;
    return [
      t('narration-after-insurance', { hasPeeked: this.has('peeked'), isInsured: view.insurance !== null }),
      ...(say.hands.length > 1 ? this.laterHands(0) : [say.holds(hand, say.total(hand))]),
    ];
  }

  /** Each hand that the turn passed through, and then the one in play. The dealer's card is news only at the deal. */
  private laterHands(from: number): Sentence[] {
    const { say, turn } = this;
    const passed = say.hands.slice(from, turn).map((hand) => say.holds(hand, say.held(hand)));
    if (turn < from || !say.hands[turn]) return passed;
    const dealer = (say.isFull || this.has('dealt')) && say.dealerShows();
    // After hands that wait, the total is said again, so the dealer's card need not come before it.
    return this.waiting().length > 0 ? [...passed, say.nowHand, dealer] : [...passed, dealer, say.nowHand];
  }
}
