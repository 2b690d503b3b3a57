import { cpSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { newFolder } from './support/launch';

// The game itself wrote this folder. Never rewrite it: a new format gets a new one beside it.
const FORMAT_1 = new URL('fixtures/format-1', import.meta.url);

test('a data folder of format 1 opens with its hand, its money and its history', async ({ launch }) => {
  const folder = newFolder();
  cpSync(FORMAT_1, folder, { recursive: true });
  const player = await launch({ folder });
  await expect(player.value('Bankroll')).toHaveText('$1,000');
  await expect(player.value('Bet')).toHaveText('$10');
  expect(await player.play('t')).toMatch(/9, 7/);
  await expect(player.window('Notice')).toHaveCount(0);

  await player.choose('Coach', 'Statistics');
  const figures = { 'Rounds played': '5', 'Net result': '+$10', Wrong: '2 of 8', 'Insurance won': '1 of 1' };
  for (const [label, text] of Object.entries(figures)) await expect(player.value(label)).toHaveText(text);
  await player.page.getByRole('combobox', { name: 'Table' }).selectOption('Café "6:5"');
  await expect(player.value('Net result')).toHaveText('+$17.50');

  await player.choose('Coach', 'History');
  await expect(player.window('History')).toContainText('8 rounds.');
  await expect(player.window('History')).not.toContainText('skipped');
  await player.press('End', 'Enter');
  await expect(player.window('Replay')).toContainText('2, 3. 5. Dealer shows 10. You hit. The right play.');
});
