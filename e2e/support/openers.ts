import { expect } from '@playwright/test';
import { practice } from './launch';
import type { Player } from './player';
import { launchAgain } from './second-launch';

type Step = (player: Player) => Promise<unknown>;

const fromMenu =
  (menu: string, item: string): Step =>
  (player) =>
    player.choose(menu, item);
const pushed =
  (name: string, payload: unknown): Step =>
  (player) =>
    player.app.evaluate(
      ({ BrowserWindow }, push) => BrowserWindow.getAllWindows()[0]?.webContents.send(...push),
      [name, payload] as const,
    );
const inTurn =
  (...steps: Step[]): Step =>
  async (player) => {
    for (const step of steps) await step(player);
  };
const shown =
  (title: string): Step =>
  (player) =>
    player.window(title).waitFor();
const nextWindow = fromMenu('View', 'Next Window');

/** How to open each window, by its tag. In this order they work on one game in which a round has been played. */
export const OPENERS: Record<string, Step> = {
  'mac-confirm': fromMenu('File', 'New Game'),
  'vb-about': fromMenu('Vegas Blackjack', 'About'),
  'vb-register': fromMenu('Vegas Blackjack', 'Register'),
  'vb-settings': fromMenu('Edit', 'Settings'),
  'vb-house-rules': fromMenu('Table', 'House Rules'),
  'vb-practice': fromMenu('Table', 'Practice a Hand'),
  'vb-seats': fromMenu('Table', 'Seats'),
  'vb-tour': fromMenu('Challenge', 'The Tour'),
  'vb-scores': fromMenu('Challenge', 'High Scores'),
  'vb-trophies': fromMenu('Challenge', 'Trophies'),
  'vb-calendar': fromMenu('Challenge', 'Calendar'),
  'vb-code': fromMenu('Challenge', 'Deal by Code'),
  'vb-tournament': fromMenu('Challenge', 'Tournament'),
  'vb-type-bet': fromMenu('Play', 'Type a Bet'),
  'vb-coach': inTurn(fromMenu('Coach', 'Coach Palette'), shown('Coach'), nextWindow),
  'vb-chart': inTurn(fromMenu('Coach', 'Strategy Chart'), (player) =>
    player.page.locator('td:focus').waitFor(),
  ),
  'vb-statistics': fromMenu('Coach', 'Statistics'),
  'vb-history': fromMenu('Coach', 'History'),
  'vb-drills': fromMenu('Coach', 'Drills'),
  'vb-counting-drill': fromMenu('Coach', 'Counting Drill'),
  'vb-method': fromMenu('Coach', 'Method and System'),
  'vb-tags': inTurn(fromMenu('Coach', 'Method and System'), (player) =>
    player.button('My Own Tags…').click(),
  ),
  'vb-training': fromMenu('Coach', "Counter's Training"),
  'vb-quiz': inTurn(fromMenu('Coach', "Counter's Training"), (player) => player.button('Decks Left').click()),
  'vb-count-check': async (player) => {
    await player.page.evaluate("blackjack.ask.changeSettings({ countChecks: 'often' })");
    for (let presses = 0; (await player.window('Count Check').count()) === 0; presses++) {
      await player.press('ns\n'.charAt(presses % 3));
      await player.settled();
    }
  },
  'vb-lab': fromMenu('Coach', 'The Lab'),
  'vb-input-practice': fromMenu('Speech', 'Practice Keys'),
  'vb-sounds': fromMenu('Speech', 'Learn the Sounds'),
  'vb-keys': fromMenu('Edit', 'Change Keys'),
  'vb-help': fromMenu('Help', 'Vegas Blackjack Help'),
  'vb-import': inTurn(pushed('importing', 0.5), shown('Importing'), nextWindow),
  'vb-notice': inTurn(pushed('notice', { code: 'internalError' }), shown('Notice'), nextWindow),
  'vb-replay': inTurn(fromMenu('Coach', 'History'), (player) => player.button('Replay').click()),
  'vb-daily-review': async (player) => {
    await launchAgain(player, '--daily=2026-12-27');
    await player.page.locator('.day-card').waitFor();
    await player.play('s');
    await player.choose('Coach', 'Review the Hands');
  },
  'vb-share': async (player) => {
    await launchAgain(player, ...practice('A 9 K 7'));
    await expect(player.value('Bankroll')).toHaveText(/^\D*100\D*$/);
    await player.play('2', 'Enter');
    await player.choose('File', 'Share');
  },
};

/** Opens each window in turn, with the focus in it, and closes it after `visit`. */
export async function visitEveryWindow(player: Player, visit: (tag: string) => Promise<void>): Promise<void> {
  await player.play('2', 'Enter', 'n', 's', 'Enter', 'n', 's');
  for (const [tag, open] of Object.entries(OPENERS)) {
    await open(player);
    await expect(player.page.locator(`${tag} :focus`), tag).toHaveCount(1);
    await visit(tag);
    await player.page.evaluate(() => {
      for (let open = 0; open < 2; open++)
        document.activeElement?.dispatchEvent(
          new CustomEvent('intent', { detail: 'back', bubbles: true, cancelable: true }),
        );
    });
    await expect(player.table, tag).toBeFocused();
  }
}
