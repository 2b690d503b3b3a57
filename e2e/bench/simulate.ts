// Plays the real engine with the analyser's advice, and compares the result with the published edges.
import { newTable, step } from '../../main/engine/engine';
import { bankrollOf } from '../../main/engine/funds';
import { allowedActions } from '../../main/engine/legality';
import { activeHand, handsOf } from '../../main/engine/seating';
import { seededRandom } from '../../main/engine/seeded';
import { allCards, shuffled } from '../../main/engine/shoe';
import { openRound, type Round, type TableState } from '../../main/engine/state';
import { analyseHand, bestPlay } from '../../main/odds/analyser';
import { valueOf, type Card } from '../../shared/game/cards';
import type { Command } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import { BLINDFOLD, VEGAS, type Table } from '../../shared/game/tables';
import type { PlayValues } from '../../shared/maths/odds';

const BET = 10_00;
const BATCH = 100_000;
const MOST_ERROR = 0.0005;
const random = seededRandom(Number(process.argv[2] ?? 1994));

/** The advice for a full shoe depends on the hand alone, so each hand is analysed once. */
function adviser(rules: Rules): (round: Round) => PlayValues {
  const known = new Map<string, PlayValues>();
  return (round) => {
    const cards = activeHand(round).cards.map(valueOf);
    const [up, handCount] = [valueOf(round.dealer[0]), handsOf(round).length];
    const key = String.fromCharCode(up, handCount, ...cards);
    const values = known.get(key) ?? analyseHand({ rules, cards, up, handCount });
    known.set(key, values);
    return values;
  };
}

/** The cards that were not reached are still in random order, so only the dealt ones need shuffling in. */
function shuffleBack(pack: Card[], dealt: number): void {
  for (let place = dealt - 1; place >= 0; place--) {
    const other = place + random(pack.length - place);
    [pack[place], pack[other]] = [pack[other] as Card, pack[place] as Card];
  }
}

function roundPlayer({ rules, purse }: Table): () => number {
  const advise = adviser(rules);
  const pack = shuffled(allCards(rules), random);
  // The engine copies its shoe at each step, so it is handed only the top 52 cards, as one deck.
  const table = { ...newTable({ ...rules, decks: 1 }, 100 * BET, random), line: [BET] };
  const after = (state: TableState, command: Command): TableState => {
    const next = step(state, command, purse, random);
    if ('refusal' in next) throw new Error(`${command.type} was refused: ${next.refusal.code}`);
    return next.state;
  };
  return () => {
    let state = after({ ...table, shoe: { ...table.shoe, cards: pack.slice(0, 52) } }, { type: 'deal' });
    for (let round = openRound(state); round; round = openRound(state)) {
      const type = round.phase === 'insurance' ? 'decline' : bestPlay(advise(round), allowedActions(state));
      state = after(state, { type });
    }
    shuffleBack(pack, state.round?.drawn.length ?? pack.length);
    return (bankrollOf(state) - bankrollOf(table) - BET) / BET;
  };
}

const percent = (share: number): string => `${(100 * share).toFixed(4)}%`;

function simulate(table: Table, reference: number): void {
  const playRound = roundPlayer(table);
  let [rounds, sum, squares, error] = [0, 0, 0, Infinity];
  while (error >= MOST_ERROR) {
    for (const end = rounds + BATCH; rounds < end; rounds++) {
      const net = playRound();
      sum += net;
      squares += net * net;
    }
    error = Math.sqrt((squares / rounds - (sum / rounds) ** 2) / rounds);
  }
  const errors = Math.abs(sum / rounds - reference) / error;
  if (errors > 4) process.exitCode = 1;
  console.log(
    `${table.name}: ${percent(sum / rounds)} ± ${percent(error)} over ${rounds} rounds,`,
    `${errors.toFixed(2)} standard errors from ${percent(reference)}: ${errors > 4 ? 'MISS' : 'ok'}`,
  );
}

simulate(VEGAS, -0.005788);
simulate(BLINDFOLD, 0.0174);
