import { LAST_ROUNDS, TOURNAMENT_ROUNDS } from '../../shared/career/tournament';
import type { Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { valueOf } from '../../shared/game/cards';
import type { GameEvent } from '../../shared/game/play';
import type { Snapshot } from '../../shared/game/snapshot';
import { activeIndex, isOwn, ownIndex, type HandView, type TableView } from '../../shared/game/view';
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
      return view.phase === 'insurance'
        ? [roundReport(this.snapshot)]
        : [...this.others(), ...this.laterHands(0, say.hands.length)];
    const [others, isOver] = [this.others(), view.phase === 'over'];
    const held = hand.blackjack ? say.cards(hand.cards) : isOver ? say.held(hand) : this.heldInPlay(hand);
    // After another player's total, the player's own cards need a word before them.
    const isPast = say.isBrief && isOver;
    const own =
      isPast || others.length + this.laterBets().length > 0
        ? say.holds(hand, held, { isPast })
        : t('narration-dealt', { held });
    return [
      ...this.laterBets(),
      ...others,
      !(hand.blackjack && say.isBrief) && own,
      hand.blackjack && t('narration-blackjack'),
      !isOver && say.dealerShows(),
      say.isFull && !isOver && this.has('peeked') && t('narration-no-blackjack-underneath'),
      say.insuranceQuestion,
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
        return view.phase === 'over' ? this.others() : this.afterInsurance(played);
      case 'hit':
        return [drew, ...later];
      case 'double': {
        const doubled = t('narration-doubled', { hand, isBrief, stake: say.money(played.stake) });
        return [doubled, hand === 0 ? drew : t('narration-drew', { hand: 0, held }), ...later];
      }
      case 'stand':
        return [say.isFull && t('narration-stood', { hand, points: played.total.points }), ...later];
      case 'surrender':
        return [t('narration-surrendered', { hand }), ...later];
      case 'split':
        return [t('narration-split'), ...this.laterHands(index, index + 2)];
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

  /** Those who go first are told first. In a tournament, their cards matter only in the last rounds. */
  private others(): string[] {
    const { challenge } = this.snapshot;
    const seats = this.events.flatMap((event) =>
      event.type === 'acted' && !isOwn(this.view, event.at) ? event.at.seat : [],
    );
    if (seats.length === 0 || this.say.isBrief) return [];
    if (challenge?.kind !== 'tournament') return this.say.others(this.say.isFull);
    const matter = this.say.isFull || roundsLeftIn(challenge) <= LAST_ROUNDS;
    return matter
      ? this.say.others(
          this.say.isFull,
          this.view.seats.filter((_, seat) => seats.includes(seat)),
        )
      : [];
  }

  /** Even the brief length names a pair, since it may be split. */
  private heldInPlay(hand: HandView): string {
    const [value = 10, ...rest] = hand.cards.map(valueOf);
    const isPair = value < 10 && rest.every((each) => each === value);
    return this.say.isBrief && isPair
      ? t('narration-pair', { value, points: hand.total.points })
      : this.say.held(hand);
  }

  private afterInsurance(hand: HandView): Sentence[] {
    const { say, view } = this;
    return [
      t('narration-after-insurance', { hasPeeked: this.has('peeked'), isInsured: view.insurance !== null }),
      ...this.others(),
      ...(say.hands.length > 1 ? this.laterHands(0) : [say.holds(hand, say.total(hand))]),
    ];
  }

  /** Each hand that the turn passed through, then those before `waitingUpTo` that are yet to play, then the one in play. */
  private laterHands(from: number, waitingUpTo = 0): Sentence[] {
    const { say, turn } = this;
    const { hands, isBrief } = say;
    const passed = hands.slice(from, turn).map((hand) => say.holds(hand, say.held(hand)));
    const inPlay = turn >= from && hands[turn];
    if (!inPlay) return passed;
    // Their cards are on the table for all to see, so a listener gets them too.
    const waiting = isBrief ? [] : hands.slice(turn + 1, waitingUpTo);
    return [
      ...passed,
      ...waiting.map((hand) =>
        t('narration-waits', { hand: say.numberOf(hand), cards: say.cards(hand.cards) }),
      ),
      (!isBrief || this.has('dealt')) && say.dealerShows(),
      t('narration-now-hand', {
        hand: turn + 1,
        hands: hands.length,
        held: this.heldInPlay(inPlay),
        isBrief,
      }),
    ];
  }
}
