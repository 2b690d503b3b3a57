import { expect, test } from 'vitest';
import { gameInMemory } from '../../main/game/testing';
import { COMMAND_IDS, COMMANDS } from '../../shared/controls/commands';
import { menusOf } from '../../shared/controls/menus';
import { GESTURES } from '../help/controls';
import { narrate } from '../narration/narration';
import { whatNow } from '../narration/prompts';
import { BY_EAR } from '../settings/topics';
import { howTo } from './bindings';

const TAKEN = /(3|4|three|four) fingers/;

test('on Windows no prompt of a whole visit asks for three or four fingers', () => {
  const { game } = gameInMemory({}, { verbosity: 'full' });
  const updates = [
    game.startPractice({ table: 'blindfold', bankroll: '100', cards: 'K A 7 9' }).value,
    ...['allIn', 'deal', 'decline', 'stand', 'nextRound', 'getChips'].map((type) => game.play({ type })),
  ];
  const heardOn = (platform) =>
    updates
      .flatMap((update) => [
        narrate(update, 'gestures', platform),
        whatNow(update.snapshot, 'gestures', platform),
      ])
      .join(' ');
  expect(heardOn('windows')).not.toMatch(TAKEN);
  expect(heardOn('windows')).toContain(
    'To add $1 or $5, tap with 1 or 2 fingers. The Play menu has larger chips.',
  );
  expect(heardOn('windows')).toContain('For more, free, swipe left and back with 2 fingers.');
  expect(heardOn('linux')).toContain('tap with 1 through 4 fingers');
});

test('nor does Help there, outside its note on the setting', () => {
  const facts = { ...gameInMemory().game.snapshot(), platform: 'windows' };
  const pages = [GESTURES.blocks(facts).filter(({ rows }) => rows), BY_EAR.blocks(facts)];
  expect(JSON.stringify(pages)).not.toMatch(TAKEN);
  expect(JSON.stringify(pages)).toContain('["Speak Faster","Use the menus"]');
});

test('whatever three or four fingers do, two can do or the menus have', () => {
  const inMenus = JSON.stringify(menusOf(gameInMemory().game.snapshot()));
  const byMenuOnly = COMMAND_IDS.filter((id) => TAKEN.test(howTo(id, 'betting', 'gestures') ?? ''));
  expect(byMenuOnly).toEqual(['chip25', 'chip100', 'nextCard', 'faster', 'slower', 'nextLength']);
  for (const id of byMenuOnly) expect(inMenus, COMMANDS[id].label).toContain(`"command":"${id}"`);
});
