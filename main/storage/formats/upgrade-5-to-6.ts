import * as v from 'valibot';
import { Save5 } from './format-5';
import { Save6 } from './format-6';
import type { Upgrade } from './upgrade';

type Progress5 = Save5['progress'];
type Progress6 = Save6['progress'];

/** Each casino as it was: the stake, the goal and the limits in dollars, and the rounds. */
const OLD_TERMS: Record<string, [number, number, number, number, number] | undefined> = {
  'tour-saloon': [100, 140, 1, 25, 20],
  'tour-gold': [250, 350, 5, 50, 20],
  'tour-sabot': [500, 725, 10, 100, 25],
  'tour-riverboat': [1000, 1500, 25, 250, 25],
  'tour-flag': [2500, 3500, 50, 500, 25],
  'tour-deck': [5000, 7500, 25, 1000, 35],
};

const upgradeVisits = (visits: Progress5['visits']): Progress6['visits'] =>
  Object.fromEntries(
    Object.entries(visits).flatMap(([id, visit]) => {
      if (!OLD_TERMS[id]) return [];
      const [start, goal, least, most, rounds] = OLD_TERMS[id];
      const terms = {
        start: 100 * start,
        goal: 100 * goal,
        least: 100 * least,
        most: 100 * most,
        rounds,
        atEnd: false,
      };
      const counts = {
        bets: 0,
        goodBets: 0,
        helped: 0,
        mistakes: Math.max(visit.decisions - visit.right, 0),
      };
      return [[id, { ...visit, terms, ...counts, isHelped: false, chance: null, worstBet: null }]];
    }),
  );

function finishedCodes({ tries }: Progress5): Progress6['codes'] {
  return tries
    .filter(({ rounds }) => rounds.length >= 20)
    .map(({ code, rounds }) => {
      const total = (part: 'net' | 'coachNet' | 'cost'): number =>
        Math.round(rounds.reduce((sum, round) => sum + round[part], 0));
      const marks = rounds.map(({ net, coachNet }) => '-=+'.charAt(Math.sign(net - coachNet) + 1)).join('');
      return { code, result: { net: total('net'), coachNet: total('coachNet'), cost: total('cost'), marks } };
    });
}

const upgradeSave = ({ progress, ...save }: Save5): Save6 => ({
  ...save,
  format: 6,
  progress: {
    ...progress,
    visits: upgradeVisits(progress.visits),
    // There were two stars for plays. The second is kept as the star for bets.
    stars: Object.fromEntries(
      Object.entries(progress.stars).map(([id, { goal, accuracy }]) => [
        id,
        { goal, plays: accuracy > 0, bets: accuracy > 1 },
      ]),
    ),
    codes: finishedCodes(progress),
    ...{ days: {}, daily: null, tournaments: [], tournamentsPlayed: 0, tournamentsWon: 0 },
  },
});

export const UPGRADE_5_TO_6: Upgrade = {
  save: (data) => upgradeSave(v.parse(Save5, data, { abortEarly: true })),
  entry: (entry) => entry as object,
  sql: '',
};
