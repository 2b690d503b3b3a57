import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Place } from '../../shared/game/play';
import type { Snapshot, Update } from '../../shared/game/snapshot';
import { activeIndex, handInPlay, isOwn, ownHands } from '../../shared/game/view';
import type { Delivery } from '../session/devices';
import { shuffleNews } from './narration';
import { Phrases } from './phrases';

/** Whether the turn went on from a hand that a card closed, so that the player may still be answering that card. */
function closedUnasked({ snapshot: { view }, events }: Update): boolean {
  const isChosen = (at: Place): boolean =>
    events.some(
      (event) =>
        event.type === 'acted' &&
        !['hit', 'double', 'split'].includes(event.action) &&
        event.at.seat === at.seat &&
        event.at.hand === at.hand,
    );
  const skipsBlackjack = (index: number): boolean => ownHands(view)[index]?.blackjack === true;
  return (
    view.phase === 'playing' &&
    (events.some((event) => event.type === 'closed' && isOwn(view, event.at) && !isChosen(event.at)) ||
      (events.some(({ type }) => type === 'turn') &&
        !events.some((event) => event.type === 'acted' && event.action === 'hit') &&
        skipsBlackjack((activeIndex(view) ?? 0) - 1)))
  );
}

/** What a quick player must know, and may have cut off: a new shoe, and a change of hand that they did not make. */
export class Unheard {
  private shoe = false;
  private hand = false;

  /** Gives the update's message with anything that is still owed at its head, and the parts of it to listen out for. */
  tell(update: Update, news: Words): { text: Words; vital: NonNullable<Delivery['vital']> } {
    const { snapshot, events, arrived } = update;
    if (news === '') return { text: news, vital: [] };
    const owed = this.shoe && !arrived && t('narration-new-shoe');
    const shuffle = shuffleNews(update);
    this.shoe = Boolean(owed || shuffle);
    if (events.length > 0 || arrived) this.hand = closedUnasked(update);
    const shoeWords = shuffle || owed;
    return {
      text: paragraph(owed, news),
      vital: [
        ...(shoeWords ? [{ words: shoeWords, heard: () => (this.shoe = false) }] : []),
        ...(this.hand ? [{ words: new Phrases(snapshot).nowHand, heard: () => (this.hand = false) }] : []),
      ],
    };
  }

  /** Null if the player knows which hand is in play. Otherwise it names the hand, once. */
  handToName(snapshot: Snapshot): Words | null {
    const [say, hand] = [new Phrases(snapshot), handInPlay(snapshot.view)];
    const isOwed = this.hand;
    this.hand = false;
    return isOwed && hand
      ? t('narration-held-back', { hand: hand.number, held: say.held(hand), dealer: say.dealerShows() })
      : null;
  }

  /** The player has had the table read. */
  forgetHand(): void {
    this.hand = false;
  }
}
