// What the people in a casino say. It is talk and never advice, and nothing waits for it.
import { html, type TemplateResult } from 'lit';
import { casinoOf, type Casino } from '../../shared/career/tour';
import { VENUES, type Venue } from '../../shared/career/venues';
import { regularName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { isNatural } from '../../shared/game/cards';
import type { Cents } from '../../shared/game/money';
import type { Outcome } from '../../shared/game/play';
import { REGULAR_IDS, regularAt, type Regular } from '../../shared/game/regulars';
import type { Snapshot, Update } from '../../shared/game/snapshot';
import { otherSeats, ownHands, type HandView } from '../../shared/game/view';
import { isBigWin } from '../session/beats';
import type { Character } from '../widgets/pictures';

type RegularsReason = 'blackjack' | 'bust' | 'win' | 'cheer' | 'slump';
type DealersReason = 'welcome' | 'natural' | 'sorry' | 'over' | 'nearly';

const byRegular = (who: Regular, why: RegularsReason): Remark => ({ who, text: t(`people-${who}.${why}`) });
const byDealer = (who: Venue, why: DealersReason): Remark => ({ who, text: t(`people-${who}.${why}`) });

export interface Remark {
  who: Character;
  text: string;
}

const LEAST_ROUNDS_BETWEEN = 3;
const SLUMP = 3;
/** Of the way from the stake to the goal. */
const NEARLY = 0.7;

/** All that could be said of a round, the most fitting first. `losses` is how many the player has lost in a row. */
function remarksOn({ view, table }: Snapshot, casino: Casino, goal: Cents, losses: number): Remark[] {
  const dealer = casino.venue;
  const others = otherSeats(view).map(({ player, hands }) => ({
    who: regularAt(table.purse, player),
    hands,
  }));
  const those = (why: RegularsReason, holds: (hand: HandView) => boolean): Remark[] =>
    others
      .filter(({ hands }) => hands.length === 1 && hands.every(holds))
      .map(({ who }) => byRegular(who, why));
  const ended =
    (outcome: Outcome) =>
    (hand: HandView): boolean =>
      hand.result?.outcome === outcome;
  const [hasWon, hasNatural] = [(view.net ?? 0) > 0, ownHands(view).some(ended('blackjack'))];
  const progress = (view.bankroll - table.purse.start) / (goal - table.purse.start);
  const dealers = {
    natural: hasNatural,
    sorry: isNatural(view.dealer.cards) && (view.net ?? 0) < 0,
    nearly: hasWon && progress >= NEARLY,
  };
  return [
    ...(['natural', 'sorry', 'nearly'] as const)
      .filter((why) => dealers[why])
      .map((why) => byDealer(dealer, why)),
    ...those('cheer', () => hasWon && (hasNatural || isBigWin(view))),
    ...those('blackjack', ended('blackjack')),
    ...those('slump', () => losses >= SLUMP),
    ...those('bust', ended('bust')),
    ...those('win', (hand) => ended('win')(hand) && (hand.doubled || hand.total.points === 21)),
    ...(hasWon && view.dealer.total.points > 21 ? [byDealer(dealer, 'over')] : []),
  ];
}

/** Chooses the rare remark. None comes twice before the player leaves the casino. */
export class Remarks {
  private readonly made = new Set<string>();
  private table = '';
  private quietRounds = 0;
  private losses = 0;

  after({ snapshot, events, arrived }: Update): Remark | null {
    const { table, challenge, view, settings } = snapshot;
    const casino = casinoOf(table.id);
    if (table.id !== this.table) this.made.clear();
    this.table = table.id;
    if (arrived) [this.quietRounds, this.losses] = [0, 0];
    if (!casino || challenge?.kind !== 'visit' || challenge.end || !settings.remarks) return null;
    if (arrived)
      return challenge.rounds === 0 && view.phase === 'betting'
        ? this.first([byDealer(casino.venue, 'welcome')])
        : null;
    if (!events.some(({ type }) => type === 'settled')) return null;
    this.losses = (view.net ?? 0) < 0 ? this.losses + 1 : 0;
    // The gaps vary, so that it does not feel like a timer.
    return ++this.quietRounds > LEAST_ROUNDS_BETWEEN + ((3 * this.made.size) % 4)
      ? this.first(remarksOn(snapshot, casino, challenge.terms.goal, this.losses))
      : null;
  }

  private first(fitting: Remark[]): Remark | null {
    const remark = fitting.find(({ text }) => !this.made.has(text));
    if (!remark) return null;
    this.made.add(remark.text);
    this.quietRounds = 0;
    return remark;
  }
}

export const remarkBalloon = (remark: Remark): TemplateResult =>
  html`<p class="remark">${remarkAloud(remark)}</p>`;

export function remarkAloud({ who, text }: Remark): string {
  const [regular, venue] = [REGULAR_IDS.find((each) => each === who), VENUES.find((each) => each === who)];
  return t('people-says', {
    name: regular ? regularName(regular) : t('people-dealer', { venue: venue ?? 'saloon' }),
    text,
  });
}
