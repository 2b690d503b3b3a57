import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';
import { launchAgain } from './support/second-launch';
import { walkByIntents } from './support/walk-by-intents';

const fromMenu = (menu, item) => (player) => player.choose(menu, item);
const pushed = (name, payload) => (player) =>
  player.app.evaluate(
    ({ BrowserWindow }, push) => BrowserWindow.getAllWindows()[0].webContents.send(...push),
    [name, payload],
  );
const inTurn =
  (...steps) =>
  async (player) => {
    for (const step of steps) await step(player);
  };
const shown = (title) => (player) => player.window(title).waitFor();
const nextWindow = fromMenu('View', 'Next Window');

const OPENERS = {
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
    await player.page.evaluate(() => window.blackjack.ask.changeSettings({ countChecks: 'often' }));
    while ((await player.window('Count Check').count()) === 0) await player.play('n', 's', 'Enter');
  },
  'vb-lab': fromMenu('Coach', 'The Lab'),
  'vb-input-practice': fromMenu('Speech', 'Practice Keys'),
  'vb-help': fromMenu('Help', 'Vegas Blackjack Help'),
  'vb-import': inTurn(pushed('importing', 0.5), shown('Importing'), nextWindow),
  'vb-notice': inTurn(pushed('notice', { code: 'internalError' }), shown('Notice'), nextWindow),
  'vb-replay': inTurn(fromMenu('Coach', 'History'), (player) => player.button('Replay').click()),
  'vb-share': async (player) => {
    await launchAgain(player, ...practice('A 9 K 7'));
    await expect(player.status).toContainText('Practice game');
    await player.play('2', 'Enter');
    await player.choose('File', 'Share');
  },
};

/** Every element that a feature or the Macintosh registers. */
const registeredTags = () =>
  [...readdirSync('renderer').map((folder) => `renderer/${folder}/feature.ts`), 'renderer/mac/macintosh.ts']
    .filter(existsSync)
    .flatMap((file) => readFileSync(file, 'utf8').match(/(?<=')(vb|mac)-[a-z-]+(?=')/g) ?? []);

test('intents alone reach every control of every window, and each has a spoken name', async ({ launch }) => {
  const player = await launch({ settings: { ownVoice: true, animation: 'none' } });
  const { page } = player;
  const windows = await page.evaluate(
    (tags) => tags.filter((tag) => 'takeFocus' in customElements.get(tag).prototype),
    registeredTags(),
  );
  expect(Object.keys(OPENERS).sort()).toEqual(windows.sort());
  await player.play('2', 'Enter', 'n', 's', 'Enter', 'n', 's');

  for (const [tag, open] of Object.entries(OPENERS)) {
    await open(player);
    await expect(page.locator(`${tag} :focus`), tag).toHaveCount(1);
    expect.soft(await walkByIntents(page, tag), tag).toEqual([]);
    await page.evaluate(() => {
      for (let open = 0; open < 2; open++)
        document.activeElement.dispatchEvent(
          new CustomEvent('intent', { detail: 'back', bubbles: true, cancelable: true }),
        );
    });
    await expect(player.table, tag).toBeFocused();
  }
});
