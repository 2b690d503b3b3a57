// How often each casino's goal is made: by following the coach, by the best flat bet and by the largest bet.
import { passRate } from '../../main/game/testing-challenges';
import { GoalChances } from '../../main/odds/goal';
import { CASINOS } from '../../shared/career/tour';
import { DOLLAR } from '../../shared/game/money';
import { report } from './figures';

const VISITS = { coach: 4000, flat: 1500 };
const shown = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

for (const casino of CASINOS) {
  const { name, rules, terms } = casino;
  const stated = new GoalChances(rules, terms).best(terms.start, terms.rounds).chance;
  const coach = passRate(casino, 'coach', VISITS.coach);
  const bets = [0.2, 0.4, 0.6, 0.8, 1].map((share) => (share * terms.most) / DOLLAR);
  const flats = bets.map((bet) => passRate(casino, bet, VISITS.flat));
  const error = Math.sqrt((stated * (1 - stated)) / VISITS.coach);
  report(
    `${name}, the stated chance off the real rate`,
    Math.abs(stated - coach) / error,
    3,
    'standard errors',
    `${shown(stated)} is stated and ${shown(coach)} pass`,
  );
  const detail = bets.map((bet, index) => `$${bet}: ${shown(flats[index] ?? 0)}`).join(', ');
  report(`${name}, the best flat bet beside the coach`, Math.max(...flats) / coach, 1 / 1.5, 'times', detail);
}
