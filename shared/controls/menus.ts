import { commandHelp, commandLabel } from '../catalogue/commands';
import { tableName } from '../catalogue/names';
import { t, type PlainId } from '../catalogue/t';
import type { Words } from '../catalogue/words';
import { limitHolds, mouseMakesGestures, type Snapshot } from '../game/snapshot';
import { whyDimmed } from './availability';
import { COMMANDS, type CommandId } from './commands';
import { keyFor } from './keys';

export type MenuTarget = { command: CommandId } | { table: string };

export interface MenuItem {
  target: MenuTarget;
  label: Words;
  help: string;
  whyDimmed: Words | null;
  checked?: boolean;
  /** A shortcut, or the key that does it at the table. */
  key?: string;
}

export interface Submenu {
  label: string;
  items: MenuItem[];
}

export interface Menu {
  title: string;
  /** A line is drawn between groups. */
  groups: (MenuItem | Submenu)[][];
}

type Entry = CommandId | { name: PlainId; ids: CommandId[] };

const submenu = (name: PlainId, ...ids: CommandId[]): Entry => ({ name, ids });

export const MENUS = [
  'application',
  'file',
  'edit',
  'view',
  'table',
  'play',
  'challenge',
  'coach',
  'speech',
  'help',
] as const;

type MenuName = (typeof MENUS)[number];

const LAYOUT: Record<MenuName, (Entry[] | 'tables')[]> = {
  application: [['about'], ['register']],
  file: [
    ['newGame', 'closeWindow'],
    ['share', submenu('command-menu-export', 'exportHistory', 'exportWithSemicolons')],
    ['clearRecord', 'undoClearRecord'],
    ['quit'],
  ],
  edit: [['undo'], ['cut', 'copy', 'paste', 'selectAll'], ['changeKeys'], ['settings']],
  view: [['zoomIn', 'zoomOut', 'fullScreen'], ['blackAndWhite', 'largePrint', 'curtain'], ['nextWindow']],
  table: [['seats', 'houseRules', 'getChips'], ['practice', 'leavePractice'], 'tables'],
  play: [
    [
      'chip1',
      'chip5',
      'chip25',
      'chip100',
      submenu('command-menu-moreChips', 'chip500', 'chip1000', 'allIn', 'undoChip', 'nextSpot'),
    ],
    ['typeBet', 'repeatBet', 'clearBet'],
    ['deal', 'nextRound'],
    ['hit', 'stand', 'double', 'split', 'surrender'],
    ['insure', 'decline'],
  ],
  challenge: [
    ['tour', 'nextVisit', 'tournament', 'highScores', 'trophies'],
    ['dailyDeal', 'dealByCode', 'dealCalendar', 'copyDealResult'],
  ],
  coach: [
    ['advice', 'count'],
    ['coach', 'strategyChart'],
    ['statistics', 'history', 'reviewMistakes', 'reviewDaily', 'drills'],
    [submenu('command-menu-counting', 'method', 'countingDrill', 'training', 'lab', 'leaveShoe')],
  ],
  speech: [
    [
      'ownVoice',
      'playByEar',
      'stopSpeaking',
      submenu('command-menu-adjustSpeech', 'faster', 'slower', 'louder', 'softer', 'nextLength'),
    ],
    [
      'status',
      'bankroll',
      submenu(
        'command-menu-readOneThing',
        'myTotal',
        'dealersCard',
        'myBet',
        'lastResult',
        'othersCards',
        'standings',
      ),
      submenu('command-menu-stepThrough', 'nextHand', 'previousHand', 'nextCard', 'previousCard'),
    ],
    ['lastMessage', 'olderMessage', 'newerMessage', 'messages'],
    ['gesturePlay', 'mouseGestures', 'inputPractice', 'learnSounds'],
  ],
  help: [['help', 'guidedHand', 'guidedHandByEar', 'whatNow'], ['balloons']],
};

function checkOf(id: CommandId, snapshot: Snapshot): boolean | undefined {
  if (id === 'gesturePlay') return snapshot.gesturePlay;
  if (id === 'mouseGestures') return mouseMakesGestures(snapshot);
  const { toggles } = COMMANDS[id];
  // Balloons change their label instead, as System 7's did.
  return toggles && id !== 'balloons' ? snapshot.settings[toggles] : undefined;
}

export const commandItem = (id: CommandId, snapshot: Snapshot): MenuItem => ({
  target: { command: id },
  label: id === 'allIn' && limitHolds(snapshot) ? t('command-max-bet') : commandLabel(id, snapshot),
  help: commandHelp(id),
  whyDimmed: whyDimmed(id, snapshot),
  checked: checkOf(id, snapshot),
  key: COMMANDS[id].shortcut ?? keyFor(id),
});

const rowOf = (entry: Entry, snapshot: Snapshot): MenuItem | Submenu =>
  typeof entry === 'string'
    ? commandItem(entry, snapshot)
    : { label: t(entry.name), items: entry.ids.map((id) => commandItem(id, snapshot)) };

const tableItems = ({ tables, table, practice }: Snapshot): MenuItem[] =>
  tables.map(({ id, name }) => ({
    target: { table: id },
    label: tableName({ id, name }),
    help: t('command-open-table-help'),
    whyDimmed: null,
    checked: id === table.id && !practice,
  }));

/** These are left out until they apply. */
const HIDDEN_WHILE_DIMMED: readonly Entry[] = [
  'undoClearRecord',
  'reviewMistakes',
  'reviewDaily',
  'nextVisit',
  'copyDealResult',
];

const isShown = (entry: Entry, snapshot: Snapshot): boolean =>
  typeof entry !== 'string' || !HIDDEN_WHILE_DIMMED.includes(entry) || !whyDimmed(entry, snapshot);
export const menuTitle = (menu: MenuName): string => t(`command-menu-${menu}`);

export const groupsOf = (menu: MenuName, snapshot: Snapshot): Menu['groups'] =>
  LAYOUT[menu].map((group) =>
    group === 'tables'
      ? tableItems(snapshot)
      : group.filter((entry) => isShown(entry, snapshot)).map((entry) => rowOf(entry, snapshot)),
  );

/** The menus as they stand, for the drawn menu bar and the native one alike. */
export const menusOf = (snapshot: Snapshot): Menu[] =>
  MENUS.map((menu) => ({ title: menuTitle(menu), groups: groupsOf(menu, snapshot) }));
