import type { Chip } from '../game/money';
import type { Command, Move, Phase } from '../game/play';
import type { Switch } from '../game/settings';
import type { Fingers, Gesture } from './gestures';

/** Keys are named as `KeyboardEvent.key` names them, with letters in upper case. */
export interface Binding {
  /** Every phase, if left out. */
  when?: readonly Phase[];
  keys?: readonly string[];
  /** Prompts name the first. */
  gestures?: readonly Gesture[];
  /** Its gestures act in the menus and in every window too. */
  anywhere?: true;
}

/** The folders of the renderer that handle commands. */
export type FeatureName =
  | 'table'
  | 'rules'
  | 'practice'
  | 'challenge'
  | 'coach'
  | 'counting'
  | 'record'
  | 'training'
  | 'lab'
  | 'sharing'
  | 'help'
  | 'guide'
  | 'narration'
  | 'settings'
  | 'desktop'
  | 'notices'
  | 'shareware';

interface Description {
  /** It asks for more before it acts, so its label ends in dots. */
  asks?: true;
  /** These act while the table has the focus. */
  bindings?: readonly Binding[];
  /** This acts in every window. Mod is Command on macOS and Ctrl elsewhere. */
  shortcut?: string;
  /** The setting that it turns on and off, which menus show with a tick. */
  toggles?: Switch;
  /** It works even while a dialog waits for an answer. */
  overDialog?: true;
}

/** A command is either sent to the engine as it is, or handled by one feature. */
export type CommandInfo = Description &
  ({ sends: Command; feature?: never } | { feature: FeatureName; sends?: never });

type Sent = Description & { sends: Command };

const move = (type: Move, ...bindings: Binding[]): Sent => ({
  bindings,
  sends: { type },
});

const chip = (amount: Chip, key: Fingers | 5 | 6, ...moreKeys: string[]): Sent => ({
  bindings: [
    { when: ['betting', 'over'], keys: [`${key}`] },
    { when: ['betting'], keys: moreKeys, gestures: key === 5 || key === 6 ? [] : [`tap:${key}`] },
  ],
  sends: { type: 'addChip', amount },
});

const anyTime = (key: string, ...gestures: Gesture[]): Binding[] => [{ keys: [key], gestures }];

const anywhere = (...gestures: Gesture[]): Binding => ({ gestures, anywhere: true });

const TABLE = {
  hit: move('hit', {
    when: ['playing'],
    keys: ['H', 'ArrowRight'],
    gestures: ['tap:1'],
  }),
  stand: move('stand', {
    when: ['playing'],
    keys: ['S', 'ArrowDown'],
    gestures: ['down:1'],
  }),
  double: move('double', {
    when: ['playing'],
    keys: ['D'],
    gestures: ['doubleTap:2'],
  }),
  split: move('split', {
    when: ['playing'],
    keys: ['P'],
    gestures: ['down:2'],
  }),
  surrender: move('surrender', {
    when: ['playing'],
    keys: ['R'],
    gestures: ['left:2'],
  }),
  chip1: chip(100, 1, 'ArrowRight'),
  chip5: chip(500, 2),
  chip25: chip(2500, 3),
  chip100: chip(10000, 4),
  chip500: chip(50000, 5),
  chip1000: chip(100000, 6),
  allIn: move('allIn', {
    when: ['betting', 'over'],
    keys: ['A'],
  }),
  undoChip: move('undoChip', {
    when: ['betting'],
    keys: ['Backspace'],
  }),
  typeBet: { feature: 'table', asks: true, bindings: [{ when: ['betting', 'over'], keys: ['B'] }] },
  nextSpot: { feature: 'table', bindings: [{ when: ['betting', 'over'], keys: ['Q'] }] },
  clearBet: move('clearBet', {
    when: ['betting'],
    keys: ['ArrowDown'],
    gestures: ['down:1'],
  }),
  repeatBet: move(
    'repeatBet',
    { when: ['betting', 'over'], keys: ['ArrowLeft'] },
    { when: ['betting'], gestures: ['left:1'] },
  ),
  deal: move(
    'deal',
    { when: ['betting', 'over'], keys: ['Enter'] },
    { when: ['betting'], keys: ['ArrowUp'], gestures: ['up:1'] },
    { when: ['over'], gestures: ['left:1'] },
  ),
  insure: move('insure', {
    when: ['insurance'],
    keys: ['Y', 'ArrowUp'],
    gestures: ['up:1'],
  }),
  decline: move('decline', {
    when: ['insurance'],
    keys: ['N', 'ArrowDown'],
    gestures: ['down:1'],
  }),
  nextRound: move('nextRound', {
    when: ['over'],
    keys: ['ArrowUp'],
    gestures: ['up:1'],
  }),
  share: {
    feature: 'sharing',
    asks: true,
    bindings: [{ when: ['over'], keys: ['X'], gestures: ['doubleTap:2'] }],
  },
  getChips: move('getChips', {
    keys: ['G'],
    gestures: ['leftAndBack:2', 'left:3'],
  }),
  status: { feature: 'narration', bindings: anyTime('T', 'hold:1', 'shake:1') },
  bankroll: {
    feature: 'narration',
    overDialog: true,
    bindings: [...anyTime('M'), anywhere('rightAndBack:1', 'right:4')],
  },
  myTotal: { feature: 'narration', bindings: anyTime('I') },
  dealersCard: { feature: 'narration', bindings: anyTime('U') },
  myBet: { feature: 'narration', bindings: anyTime('E') },
  lastResult: { feature: 'narration', bindings: anyTime('O') },
  othersCards: { feature: 'narration', bindings: anyTime('J') },
  previousHand: { feature: 'narration', bindings: anyTime('7') },
  nextHand: {
    feature: 'narration',
    bindings: [{ keys: ['8'] }, { when: ['insurance', 'playing', 'over'], gestures: ['tap:4'] }],
  },
  previousCard: { feature: 'narration', bindings: anyTime('9') },
  nextCard: { feature: 'narration', bindings: anyTime('0', 'hold:4') },
  standings: { feature: 'challenge' },
  whatNow: {
    feature: 'narration',
    overDialog: true,
    bindings: [...anyTime('?'), anywhere('rightAndBack:2', 'down:3')],
  },
  advice: { feature: 'coach', bindings: anyTime('C', 'right:1') },
  count: { feature: 'coach', bindings: anyTime('K', 'right:2') },
  lastMessage: {
    feature: 'narration',
    overDialog: true,
    bindings: [...anyTime('L'), anywhere('leftAndBack:1', 'right:3')],
  },
  olderMessage: { feature: 'narration', bindings: anyTime('PageUp') },
  newerMessage: { feature: 'narration', bindings: anyTime('PageDown') },
  playByEar: { feature: 'settings', overDialog: true, bindings: [anywhere('hold:2')], toggles: 'playByEar' },
  faster: { feature: 'settings', overDialog: true, bindings: [...anyTime('.'), anywhere('up:4')] },
  slower: { feature: 'settings', overDialog: true, bindings: [...anyTime(','), anywhere('down:4')] },
  louder: { feature: 'settings', overDialog: true, bindings: [{ keys: ['+', '='] }] },
  softer: { feature: 'settings', overDialog: true, bindings: anyTime('-') },
  nextLength: { feature: 'settings', overDialog: true, bindings: [...anyTime('F'), anywhere('left:4')] },
  ownVoice: { feature: 'settings', overDialog: true, bindings: anyTime('V'), toggles: 'ownVoice' },
  curtain: {
    feature: 'desktop',
    overDialog: true,
    bindings: [
      ...anyTime('Z'),
      anywhere('upAndBack:2', 'hold:3'),
      { when: ['insurance', 'playing', 'over'], gestures: ['tripleTap:3'] },
    ],
    toggles: 'curtain',
  },
  stopSpeaking: { feature: 'settings', overDialog: true },
  help: { feature: 'help', overDialog: true, shortcut: 'F1' },
  messages: { feature: 'narration', shortcut: 'F2' },
  nextWindow: { feature: 'desktop', overDialog: true, shortcut: 'F6' },
  menuBar: { feature: 'desktop', overDialog: true, bindings: [anywhere('up:2', 'up:3')], shortcut: 'F10' },
  closeWindow: { feature: 'desktop', overDialog: true, shortcut: 'Mod+W' },
  newGame: { feature: 'table', asks: true, shortcut: 'Mod+N' },
  settings: { feature: 'settings', asks: true, shortcut: 'Mod+,' },
  zoomIn: { feature: 'desktop', overDialog: true, shortcut: 'Mod+=' },
  zoomOut: { feature: 'desktop', overDialog: true, shortcut: 'Mod+-' },
  fullScreen: { feature: 'desktop', overDialog: true, shortcut: 'F11' },
  quit: { feature: 'desktop', overDialog: true, shortcut: 'Mod+Q' },
  about: { feature: 'shareware', asks: true },
  register: { feature: 'shareware', asks: true },
  undo: { feature: 'desktop', overDialog: true, shortcut: 'Mod+Z' },
  cut: { feature: 'desktop', overDialog: true, shortcut: 'Mod+X' },
  copy: { feature: 'desktop', overDialog: true, shortcut: 'Mod+C' },
  paste: { feature: 'desktop', overDialog: true, shortcut: 'Mod+V' },
  selectAll: { feature: 'desktop', overDialog: true, shortcut: 'Mod+A' },
  blackAndWhite: { feature: 'desktop', toggles: 'blackAndWhite' },
  largePrint: { feature: 'desktop', overDialog: true, toggles: 'largePrint' },
  balloons: { feature: 'desktop', overDialog: true, toggles: 'balloons' },
  gesturePlay: { feature: 'settings' },
  mouseGestures: { feature: 'settings' },
  guidedHand: { feature: 'guide', bindings: anyTime('W') },
  guidedHandByEar: { feature: 'guide' },
  learnSounds: { feature: 'help', asks: true },
  changeKeys: { feature: 'settings', asks: true },
  inputPractice: { feature: 'help', asks: true },
  practice: { feature: 'practice', asks: true },
  leavePractice: { feature: 'practice' },
  seats: { feature: 'table', asks: true },
  tour: { feature: 'challenge', asks: true, shortcut: 'Mod+T' },
  nextVisit: { feature: 'challenge' },
  highScores: { feature: 'challenge' },
  trophies: { feature: 'challenge' },
  dailyDeal: { feature: 'challenge', shortcut: 'Mod+D' },
  reviewDaily: { feature: 'challenge' },
  tournament: { feature: 'challenge', asks: true },
  dealByCode: { feature: 'challenge', asks: true },
  dealCalendar: { feature: 'challenge' },
  copyDealResult: { feature: 'challenge' },
  houseRules: { feature: 'rules', asks: true },
  coach: { feature: 'coach', toggles: 'coach' },
  method: { feature: 'counting', asks: true },
  strategyChart: { feature: 'coach', shortcut: 'Mod+K' },
  statistics: { feature: 'record', shortcut: 'Mod+I' },
  history: { feature: 'record', shortcut: 'Mod+Y' },
  reviewMistakes: { feature: 'record' },
  drills: { feature: 'training', shortcut: 'Mod+E' },
  leaveShoe: { sends: { type: 'leaveShoe' }, shortcut: 'Mod+L' },
  countingDrill: { feature: 'training', shortcut: 'Mod+J' },
  training: { feature: 'training' },
  lab: { feature: 'lab' },
  exportHistory: { feature: 'record', asks: true },
  exportWithSemicolons: { feature: 'record', asks: true },
  undoClearRecord: { feature: 'record' },
  dismissNotice: { feature: 'notices', bindings: anyTime('Escape') },
  clearRecord: { feature: 'record', asks: true },
} satisfies Record<string, CommandInfo>;

export type CommandId = keyof typeof TABLE;

/** The commands that a feature must handle. */
export type CommandOf<Name extends FeatureName> = {
  [Id in CommandId]: (typeof TABLE)[Id] extends { feature: Name } ? Id : never;
}[CommandId];

/** The one table behind keys, gestures, buttons, menus and the help pages. Each command's words are in command.ftl. */
export const COMMANDS: Record<CommandId, CommandInfo> = TABLE;

export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

/** The chips in the tray, from the left. */
export const CHIP_COMMANDS: readonly { id: CommandId; amount: Chip }[] = COMMAND_IDS.flatMap((id) => {
  const { sends } = COMMANDS[id];
  return sends?.type === 'addChip' ? [{ id, amount: sends.amount }] : [];
});
