import { cardName, rankName, totalName, type Card } from '../../shared/cards';
import { formatMoney, type Cents } from '../../shared/money';
import type { Snapshot } from '../../shared/snapshot';
import type { HandView } from '../../shared/view';

/** The words for cards and money, at the player's chosen length. */
export class Phrases {
  readonly brief: boolean;
  readonly full: boolean;

  constructor(private readonly snapshot: Snapshot) {
    this.brief = snapshot.settings.verbosity === 'brief';
    this.full = snapshot.settings.verbosity === 'full';
  }

  money(amount: Cents): string {
    return formatMoney(amount, this.snapshot.currency);
  }

  cards(cards: readonly Card[]): string {
    return cards.map(this.full ? cardName : rankName).join(', ');
  }

  total({ total, result }: HandView): string {
    if (result?.outcome === 'bust') return `${total.points}, bust`;
    return result?.outcome === 'charlie' ? `${total.points}, Charlie` : totalName(total);
  }

  get upCard(): string {
    return this.cards(this.snapshot.view.dealer.cards.slice(0, 1));
  }

  get bankroll(): string {
    return `Bankroll ${this.money(this.snapshot.view.bankroll)}`;
  }
}
