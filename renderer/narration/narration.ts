import { hasEnded } from '../../shared/career/challenges';
import { isShared } from '../../shared/career/tournament';
import { asSentence, listOf, paragraph, type Sentence } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { refusalText } from '../../shared/catalogue/refusal-text';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Platform } from '../../shared/controls/platform';
import { MAX_BET } from '../../shared/game/money';
import type { GameEvent } from '../../shared/game/play';
import type { Snapshot, Update } from '../../shared/game/snapshot';
import { ownBets, ownHands } from '../../shared/game/view';
import type { InputStyle } from '../session/devices';
import { companyOf, placeName, rewardName, scoreNews, standing } from '../terms/challenge';
import { ruleSentences } from '../terms/rules';
import { turnOfPerson } from '../terms/tournament';
import { dailyArrival, dailyGlance, dailyNews } from './daily-news';
import { Phrases } from './phrases';
import { afterTheEnd, outOfChips, prompt } from './prompts';
import { tableReport } from './reports';
import { RoundNews } from './round-news';
import { sharedNews, tournamentArrival } from './tournament-news';
import { moneyNews, moneyResult, verdict, verdictReasons } from './verdict';

/** The parts of a message, in the order they are said. Those of the house leave no trace on the table. */
const TABLE_PARTS = ['seats', 'bet', 'deal', 'play', 'verdict', 'company'] as const;
const HOUSE_PARTS = ['gifts', 'score', 'trophies', 'shuffle'] as const;
type NewsPart = (typeof TABLE_PARTS | typeof HOUSE_PARTS)[number];

/** The part that each event calls for. One with none is told by the part of the event that caused it. */
const PART_FOR: Record<GameEvent['type'], NewsPart | null> = {
  seated: 'seats',
  bet: 'bet',
  cleared: 'bet',
  spotChosen: 'bet',
  dealt: 'deal',
  acted: 'play',
  settled: 'verdict',
  gift: 'gifts',
  scored: 'score',
  trophy: 'trophies',
  reward: 'trophies',
  shuffled: 'shuffle',
  // One of these three comes when play opens.
  holeDealt: 'company',
  turn: 'company',
  holeTurned: 'company',
  ...{ card: null, insuranceOffered: null, peeked: null, closed: null },
};

function newsOf({ snapshot, events }: Update, parts: readonly NewsPart[], withBankroll = false): Sentence[] {
  const [{ view }, say, round] = [snapshot, new Phrases(snapshot), new RoundNews(snapshot, events)];
  const all = <Type extends GameEvent['type']>(type: Type): Extract<GameEvent, { type: Type }>[] =>
    events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
  const has = (type: GameEvent['type']): boolean => all(type).length > 0;
  // A double, or a play on one of several hands, would push the result off the first line of a braille display.
  const moneyLeads =
    has('settled') && !say.isBrief && say.hands.some((hand, index) => hand.doubled || index > 0);
  const tellers: Record<NewsPart, () => Sentence[]> = {
    seats: () => [t('narration-seats', { ...view.seating, isLater: view.phase !== 'betting' })],
    bet: () => {
      if (has('dealt')) return [];
      if (has('spotChosen'))
        return view.spot === null
          ? [t('narration-every-spot'), view.bet > 0 && say.bet]
          : [
              t('narration-spot-holds', {
                spot: view.spot + 1,
                amount: say.money(ownBets(view)[view.spot] ?? 0),
              }),
            ];
      if (has('bet')) return [view.bet === 0 ? t('narration-bet-cleared') : say.bet];
      return has('seated') ? [] : [!say.isBrief && t('narration-place-your-bet'), say.bankroll];
    },
    deal: () => [moneyLeads && moneyNews(view, say), ...round.deal()],
    play: () => [moneyLeads && !has('dealt') && moneyNews(view, say), ...round.play()],
    company: () => round.company(),
    verdict: () => [moneyLeads ? verdictReasons(view, say) : verdict(view, say)],
    gifts: () => [
      ...all('gift').map(({ why, amount }) => t('narration-gift', { why, amount: say.money(amount) })),
      withBankroll && say.bankroll,
    ],
    score: () => [scoreNews(snapshot)],
    trophies: () => {
      const trophies = all('trophy').map(({ trophy }) => t(`challenge-trophy-${trophy}`));
      const rewards = all('reward').map(({ reward }) => rewardName(reward));
      return [
        trophies.length > 0 &&
          t('narration-trophy', { count: trophies.length, trophy: listOf('conjunction', trophies) }),
        rewards.length > 0 && t('narration-reward', { reward: listOf('conjunction', rewards) }),
      ];
    },
    shuffle: () => [
      t('narration-shuffle', {
        isBrief: say.isBrief,
        ranOut: all('shuffled').some(({ discardsOnly }) => discardsOnly),
      }),
    ],
  };
  return parts
    .filter((part) => events.some(({ type }) => PART_FOR[type] === part))
    .flatMap((part) => tellers[part]());
}

export const shuffleNews = (update: Update): Words => paragraph(...newsOf(update, ['shuffle']));

/** What is worth saying twice of an update's own news. A gift is not, since it would sound like another. */
export const houseNews = (update: Update): Words =>
  paragraph(...newsOf(update, ['score', 'trophies', 'shuffle']));

const placeNews = (game: Snapshot): string =>
  game.challenge
    ? asSentence(placeName(game))
    : t('narration-at-table', { table: tableName(game.table), isPractice: game.practice });

/** What the felt and the rail show of a casino at a glance. */
const casinoNews = ({ table: { rules, purse } }: Snapshot): Sentence[] => [
  ...ruleSentences(rules),
  t('narration-company', { company: companyOf(purse) }),
];

function arrival(update: Update): Sentence[] {
  const { snapshot } = update;
  const { table, view, challenge } = snapshot;
  if (challenge?.kind === 'daily') return [placeNews(snapshot), ...dailyArrival(snapshot, challenge)];
  if (challenge?.kind === 'tournament')
    return [placeNews(snapshot), ...tournamentArrival(snapshot, challenge)];
  const say = new Phrases(snapshot);
  const fresh = view.phase === 'betting' && view.bet === 0;
  const { least, most } = table.purse;
  return [
    placeNews(snapshot),
    !challenge &&
      view.seating.spots + view.seating.others > 1 &&
      t('narration-seats', { ...view.seating, isLater: false }),
    ...(challenge?.kind === 'visit' && challenge.rounds === 0 && fresh && !say.isBrief
      ? [...casinoNews(snapshot), challenge.terms.atEnd && t('challenge-hold-the-goal')]
      : []),
    ...newsOf(update, HOUSE_PARTS),
    ...(fresh ? [...standing(snapshot).map(asSentence), say.bankroll] : [tableReport(snapshot)]),
    fresh &&
      most < MAX_BET &&
      least < most &&
      t('narration-limits', { least: say.money(least), most: say.money(most) }),
    fresh && !view.broke && t('narration-place-your-bet'),
    challenge?.kind === 'deal' && view.phase === 'betting' && t('narration-just-deal'),
  ];
}

function tableNews(update: Update): Sentence[] {
  const { snapshot, events } = update;
  const { challenge } = snapshot;
  if (events.length === 0) return [];
  const own =
    challenge?.kind === 'daily'
      ? dailyNews(snapshot, challenge)
      : challenge?.kind === 'tournament' && isShared(challenge) && sharedNews(update, challenge);
  return own
    ? [...own, ...newsOf(update, ['trophies'])]
    : newsOf(update, [...TABLE_PARTS, ...HOUSE_PARTS], true);
}

/** The one message for an update, or nothing if nothing happened at the table. A refusal is followed by `recap`. */
export function narrate(update: Update, style: InputStyle, platform: Platform, recap: Words = ''): Words {
  const { snapshot, events, refusal, arrived } = update;
  const news = paragraph(
    refusal &&
      paragraph(
        refusalText(refusal, snapshot.currency),
        events.length === 0 && afterTheEnd(snapshot, style),
        recap,
      ),
    ...(arrived ? arrival(update) : tableNews(update)),
  );
  if (news === '') return '';
  // The standings or the score have been told, which say more.
  const isScored = snapshot.challenge?.kind === 'daily' || snapshot.challenge?.kind === 'tournament';
  const say = new Phrases(snapshot);
  return paragraph(
    news,
    say.isFull && events.some(({ type }) => type === 'settled') && !isScored && say.bankroll,
    outOfChips(snapshot, style),
    (arrived || events.length > 0) && afterTheEnd(snapshot, style),
    say.isFull && prompt(snapshot, style, platform),
  );
}

/** For the status line: only what cannot be seen on the felt, or else what is wanted next. */
export function atAGlance(update: Update): Words {
  const { snapshot, events, refusal } = update;
  const { view, currency, challenge, table } = snapshot;
  if (refusal) return refusalText(refusal, currency);
  if (hasEnded(challenge)) return '';
  if (challenge?.kind === 'daily') return dailyGlance(snapshot, challenge);
  const isSettled = events.some(({ type }) => type === 'settled');
  const isNamed = table.purse.people?.[view.player] !== undefined;
  // One hand's result is on the felt, but the sum of several is not.
  const isSum = isSettled && !isNamed && (ownHands(view).length > 1 || view.insurance !== null);
  const { deal } = view.refusals;
  const lostInsurance = (view.insurance?.net ?? 0) < 0 && events.some(({ type }) => type === 'peeked');
  return paragraph(
    challenge?.kind === 'tournament' && turnOfPerson(challenge, view.player),
    update.arrived && placeNews(snapshot),
    isSum && moneyResult(view, new Phrases(snapshot)),
    lostInsurance && !isSettled && t('narration-glance-insurance-lost'),
    ...newsOf(update, ['gifts', 'trophies', 'shuffle']),
    deal?.code === 'noBetOnSpot'
      ? refusalText(deal, currency)
      : !isSum &&
          !(isNamed && view.phase === 'playing') &&
          t('narration-glance', { phase: view.phase, canDeal: deal === null }),
  );
}
