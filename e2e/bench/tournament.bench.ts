// How often a tournament against the regulars is won, through the real engine. Chance would give 20%.
import { winRate } from '../../main/game/testing-challenges';
import { report } from './figures';

const PLAYED = { coach: Number(process.env.TOURNAMENTS ?? 900), flat: 3000 };

const detail = (rate: number, played: number): string =>
  `${(100 * rate).toFixed(1)}% of ${played} are won, with a standard error of ${(100 * Math.sqrt((rate * (1 - rate)) / played)).toFixed(1)}`;

for (const bet of [5, 25, 75, 125, 250]) {
  const rate = winRate(bet, PLAYED.flat);
  report(`A flat bet of $${bet} wins`, 100 * rate, 20, '%', detail(rate, PLAYED.flat));
}
const rate = winRate('coach', PLAYED.coach);
report('Following the coach loses', 100 * (1 - rate), 70, '%', detail(rate, PLAYED.coach));
