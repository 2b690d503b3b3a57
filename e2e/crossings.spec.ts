// Features that could get in each other's way.
import { databasePath } from '../main/record/files';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';

const QUICK = { animation: 'none', pace: 'instant' };
const TRAINING = { countChecks: 'often', judgeBets: true, ramps: { 'hi-lo': [[0, 50]] } };

test('nothing comes between the player and a lesson, and practice records nothing', async ({ launch }) => {
  const player = await launch({ settings: { ...QUICK, ...TRAINING, warnings: 'before' } });
  const ask = (name, payload) =>
    player.page.evaluate(([each, sent]) => window.blackjack.ask[each](sent), [name, payload]);
  const recorded = async () => Object.values((await ask('training')).value);
  await player.play('w');
  await player.page.getByRole('menubar').getByRole('menuitem', { name: 'Table', exact: true }).click();
  const seats = player.page.getByRole('menuitem', { name: 'Seats…' });
  await expect(seats).toBeDisabled();
  await expect(seats).toHaveAccessibleDescription(/guided hand/);
  await player.press('Escape');
  await player.play('2', 'Enter');
  await expect(player.page.locator('.lesson')).toContainText('make only 9');
  await expect(player.page.getByRole('group', { name: 'Your hand' }).locator('.total')).toHaveText('9');

  await player.choose('Table', 'Practice a Hand');
  await player.button('Practice').click();
  await expect(player.table).toBeFocused();
  await player.press('2', 'Enter');
  await expect(player.log).toContainText('your ramp bets $50, not $5');
  await player.choose('Coach', 'Drills');
  await expect(player.window('Drills')).toContainText('no answer goes on your record');
  const drill = async (answer) => (await ask('drill', { table: 'vegas', answer })).value.topic;
  const missed = await drill(null);
  let topic = await drill({ topic: missed, right: false });
  for (let others = 0; others < 2; others++) topic = await drill({ topic, right: true });
  expect(topic).toBe(missed);
  await player.press('Escape');
  expect(await recorded()).toEqual([]);
  const drills = await player.app.evaluate((_, path) => {
    const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, {
      readOnly: true,
      timeout: 60_000,
    });
    const rows = database.prepare("SELECT name FROM documents WHERE kind = 'drills'").all();
    database.close();
    return rows;
  }, databasePath(player.folder));
  expect(drills).toEqual([]);

  await player.choose('Table', 'Leave Practice');
  await player.press('2', 'Enter');
  await expect.poll(recorded).toEqual([{ bets: { asked: 1, right: 0 } }]);
  await player.choose('Table', 'Seats');
  await expect(player.window('Seats')).toBeVisible();
});

test('the bet line counts what is still at stake, and a tied blackjack is named', async ({ launch }) => {
  const player = await launch({
    args: [...practice('T T A 6 9 7 K  A A K K Q A'), '--spots=2'],
    settings: QUICK,
  });
  await player.play('2', '2', 'Enter');
  await expect(player.value('Bet')).toHaveText('$20');
  await player.play('y');
  await expect(player.table).toContainText(/Insurance .\$10/);
  await expect(player.value('Bet')).toHaveText('$20');
  expect(await player.play('h')).toContain('bust');
  await expect(player.value('Bet')).toHaveText('$10');
  await player.play('s', 'Enter');
  await expect(player.page.locator('.result')).toHaveText(['Blackjack, push', 'Blackjack, push']);
});

test("the table's keys play from the chart, and say why not from any other window @release", async ({
  launch,
}) => {
  const player = await launch({ args: practice('T 6 9 T 5  T 7 T T'), settings: QUICK });
  const chart = player.window('Strategy Chart');
  await player.play('2', 'Enter');
  await player.choose('Coach', 'Strategy Chart');
  await chart.locator('td:focus').waitFor();
  const says = async (key, words) => {
    await player.press(key);
    await expect(player.latest).toContainText(words);
  };
  await says('c', 'Stand.');
  await says('s', 'You lost $5.');
  await player.press('ArrowDown', 'ArrowRight', 'ArrowLeft', 'ArrowUp');
  await expect(player.value('Bet')).toHaveText('$0');
  await player.press('b', '1', '2', 'Enter');
  await expect(player.value('Bet')).toHaveText('$12');
  await says('Enter', '10 and 10, total 20.');
  await expect(chart.locator('td:focus')).toHaveCount(1);

  await player.choose('Coach', 'Statistics');
  const table = player.page.getByRole('combobox', { name: 'Table' });
  await expect(table).toBeFocused();
  await says('s', 'Stand works at the table. To leave Statistics, press Escape or F6.');
  await says('m', 'Bankroll $83.');
  // A pop-up menu keeps the letters that spell one of its choices.
  await player.press('b', 'l', 'i');
  await expect(table).toHaveValue('Blindfold');
  await expect(player.status).toContainText('Bankroll $83.');
  await player.press('Escape');

  await player.choose('File', 'New Game');
  await says('s', 'Answer New Game first.');
  await player.press('Escape');
  await player.log.focus();
  await says('s', 'You won $12.');
});

test('History and Statistics show what they filter by, and Replay lets go of an erased round', async ({
  launch,
}) => {
  const player = await launch({ settings: QUICK });
  const ask = (name, payload) =>
    player.page.evaluate(([each, sent]) => window.blackjack.ask[each](sent), [name, payload]);
  const popUp = (title, name) => player.window(title).getByRole('combobox', { name });
  await ask('openDeal', 'pelican');
  for (const type of ['deal', 'decline', 'stand']) await ask('play', { type });
  await player.answerTo(() => player.choose('Table', 'Vegas 1994'));
  await player.choose('Coach', 'Statistics');
  await popUp('Statistics', 'Table').selectOption({ index: 2 });
  await player.choose('Coach', 'History');
  await popUp('History', 'Table').selectOption({ index: 3 });
  await popUp('History', 'Date').selectOption({ index: 5 });
  const filters = [popUp('Statistics', 'Table'), popUp('History', 'Table'), popUp('History', 'Date')];
  const shown = () => Promise.all(filters.map((filter) => filter.inputValue()));
  const chosen = await shown();
  expect(chosen).toEqual([expect.stringContaining('Deal'), chosen[0], expect.stringMatching(/ \d{4}$/)]);
  await player.button('Replay').click();
  await player.window('Replay').waitFor();

  await player.choose('File', 'Clear Record');
  await player.button('Clear Record').click();
  await expect(player.window('History')).toContainText('No rounds');
  await expect(player.window('Replay')).toBeHidden();
  await expect(player.log).toContainText('Replay was closed, because the record has changed.');
  expect(await shown()).toEqual(chosen);

  await player.choose('File', 'Undo Clear Record');
  await expect(player.window('History')).toContainText('1 round.');
  expect(await shown()).toEqual(chosen);
});
