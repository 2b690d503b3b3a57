// Where people share a table, each is spoken of by name, and "you" is the one whose turn it is.
import type { OpenTournament } from '../../shared/career/challenges';
import { TOURNAMENT_ROUNDS, TOURNAMENT_SEATS, TOURNAMENT_TERMS } from '../../shared/career/tournament';
import { dollars } from '../../shared/catalogue/amounts';
import { listOf, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { GameEvent } from '../../shared/game/play';
import type { Snapshot, Update } from '../../shared/game/snapshot';
import { isOwn } from '../../shared/game/view';
import { scoreNews } from '../terms/challenge';
import { winnings } from '../terms/play';
import { ruleSentences } from '../terms/rules';
import { betsOf, inBettingOrder, nameIn, nextBets, standingsList, turnOfPerson } from '../terms/tournament';
import { Phrases } from './phrases';
import { roundReport, tableReport } from './reports';
import { dealersResult } from './verdict';

/** The bets since the turn last stopped at a person, who has heard those before. */
function newBets(tournament: OpenTournament): Words[] {
  const made = inBettingOrder(tournament).filter(({ bet }) => bet > 0);
  return betsOf(
    tournament,
    made.slice(
      Math.max(
        made.findLastIndex(({ player }) => player in tournament.people),
        0,
      ),
    ),
  );
}

/** What a person's play left them with. */
function personsPlay({ snapshot, events }: Update, tournament: OpenTournament): Sentence {
  const acted = events.find((event) => event.type === 'acted');
  const seat = acted && snapshot.view.seats[acted.at.seat];
  const hand = acted && seat?.hands[acted.at.hand];
  if (!acted || !seat || !hand || events.some(({ type }) => type === 'dealt')) return null;
  const say = new Phrases(snapshot);
  const drew = acted.action === 'hit' || acted.action === 'double';
  return t('tournament-persons-play', {
    name: nameIn(tournament, seat.player),
    action: acted.action,
    held: drew
      ? say.cardsAndTotal(hand, hand.cards.slice(-1))
      : listOf(
          'conjunction',
          seat.hands.map((each) => say.total(each)),
        ),
  });
}

const peoplesResults = ({ view }: Snapshot, tournament: OpenTournament): Words[] =>
  view.seats.flatMap(({ player, bet }, seat) => {
    const [before, after] = [tournament.rounds.at(-2), tournament.rounds.at(-1)];
    const net = (after?.chips[seat] ?? 0) - (before?.chips[seat] ?? TOURNAMENT_TERMS.start);
    return bet > 0 && player in tournament.people
      ? t('tournament-persons-result', { name: nameIn(tournament, player), ...winnings(net, 'USD') })
      : [];
  });

/** Null if the turn has stayed with one person, who is then told as at any table. */
export function sharedNews(update: Update, tournament: OpenTournament): Sentence[] | null {
  const { snapshot, events } = update;
  const { view } = snapshot;
  const say = new Phrases(snapshot);
  const turn = turnOfPerson(tournament, view.player);
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  if (has('settled'))
    return [
      personsPlay(update, tournament),
      ...peoplesResults(snapshot, tournament),
      dealersResult(view, say),
      scoreNews(snapshot),
    ];
  if (view.phase === 'betting' && has('turn')) return [turn, ...newBets(tournament), say.bankroll];
  if (view.phase === 'betting' && has('bet') && view.bet > 0)
    return [
      t('tournament-bets', {
        name: nameIn(tournament, view.player),
        bet: say.money(view.bet),
        chips: '',
        withChips: false,
      }),
    ];
  const acted = events.find((event) => event.type === 'acted');
  if (!has('dealt') && (!acted || isOwn(view, acted.at))) return null;
  return [
    turn,
    personsPlay(update, tournament),
    ...(has('dealt') && !say.isBrief ? newBets(tournament) : []),
    !has('dealt') && has('peeked') && t('narration-after-insurance', { hasPeeked: true, isInsured: false }),
    roundReport(snapshot),
  ];
}

export function tournamentArrival(snapshot: Snapshot, tournament: OpenTournament): Sentence[] {
  const { view, table, settings } = snapshot;
  if (tournament.isOver) return [scoreNews(snapshot)];
  if (view.active) return [tableReport(snapshot)];
  const rivals = TOURNAMENT_SEATS.filter((player) => player > 0 && !(player in tournament.people));
  const { start, least, most } = TOURNAMENT_TERMS;
  const opening = [
    t('tournament-terms', { rounds: TOURNAMENT_ROUNDS, start: dollars(start) }),
    t('narration-limits', { least: dollars(least), most: dollars(most) }),
    ...(settings.verbosity === 'brief' ? [] : ruleSentences(table.rules)),
    rivals.length > 0 &&
      t('narration-company', {
        company: listOf(
          'conjunction',
          rivals.map((player) => nameIn(tournament, player)),
        ),
      }),
    t('tournament-how-standings'),
  ];
  return [
    ...(tournament.rounds.length === 0 ? opening : standingsList(tournament)),
    ...nextBets(tournament, view.player),
    view.bet > 0 ? new Phrases(snapshot).bet : t('narration-place-your-bet'),
  ];
}
