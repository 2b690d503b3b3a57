import type { Gesture } from './gestures';
import type { Chip } from './money';
import type { Command, Move, Phase } from './play';
import type { Switch } from './settings';

/** Keys are named as `KeyboardEvent.key` names them, with letters in upper case. */
export interface Binding {
  /** Every phase, if left out. */
  when?: readonly Phase[];
  keys?: readonly string[];
  gestures?: readonly Gesture[];
}

export interface CommandInfo {
  /** In menus. A chip's `$` gives way to the table's currency. */
  label: string;
  /** In Balloon Help. */
  help: string;
  /** These act while the table has the focus. */
  bindings?: readonly Binding[];
  /** This acts in every window. Mod is Command on macOS and Ctrl elsewhere. */
  shortcut?: string;
  /** What it asks of the engine, if that is all it does. */
  sends?: Command;
  /** The setting that it turns on and off, if that is all it does. */
  toggles?: Switch;
}

const move = (type: Move, label: string, help: string, ...bindings: Binding[]): CommandInfo => ({
  label,
  help,
  bindings,
  sends: { type },
});

const chip = (amount: Chip, key: 1 | 2 | 3 | 4, ...moreKeys: string[]): CommandInfo => ({
  label: `Add $${amount / 100}`,
  help: `Puts a chip worth ${amount / 100} on the bet line.`,
  bindings: [
    { when: ['betting', 'over'], keys: [`${key}`] },
    { when: ['betting'], keys: moreKeys, gestures: [`tap:${key}`] },
  ],
  sends: { type: 'addChip', amount },
});

const anyTime = (label: string, help: string, key: string, ...gestures: Gesture[]): CommandInfo => ({
  label,
  help,
  bindings: [{ keys: [key], gestures }],
});

const TABLE = {
  hit: move('hit', 'Hit', 'Takes another card.', {
    when: ['playing'],
    keys: ['H', 'ArrowRight'],
    gestures: ['tap:1'],
  }),
  stand: move('stand', 'Stand', 'Keeps the cards you have.', {
    when: ['playing'],
    keys: ['S', 'ArrowDown'],
    gestures: ['down:1'],
  }),
  double: move('double', 'Double', 'Doubles your stake for exactly one more card.', {
    when: ['playing'],
    keys: ['D'],
    gestures: ['doubleTap:2'],
  }),
  split: move('split', 'Split', 'Makes two hands of a pair, for a second stake.', {
    when: ['playing'],
    keys: ['P'],
    gestures: ['down:2'],
  }),
  surrender: move('surrender', 'Surrender', 'Gives up the hand and half of your bet.', {
    when: ['playing'],
    keys: ['R'],
    gestures: ['left:2'],
  }),
  chip1: chip(100, 1, 'ArrowRight'),
  chip5: chip(500, 2),
  chip25: chip(2500, 3),
  chip100: chip(10000, 4),
  undoChip: move('undoChip', 'Take Back a Chip', 'Takes the last chip off the bet line.', {
    when: ['betting'],
    keys: ['Backspace'],
  }),
  typeBet: {
    label: 'Type a Bet…',
    help: 'Lets you type any amount to bet.',
    bindings: [{ when: ['betting', 'over'], keys: ['B'] }],
  },
  clearBet: move('clearBet', 'Clear Bet', 'Takes all your chips off the bet line.', {
    when: ['betting'],
    keys: ['ArrowDown'],
    gestures: ['down:1'],
  }),
  repeatBet: move(
    'repeatBet',
    'Repeat Bet',
    'Puts down the bet that opened your last round.',
    { when: ['betting', 'over'], keys: ['ArrowLeft'] },
    { when: ['betting'], gestures: ['left:1'] },
  ),
  deal: move(
    'deal',
    'Deal',
    'Starts the round. After a round, it bets the same again and deals at once.',
    { when: ['betting', 'over'], keys: ['Enter'] },
    { when: ['betting'], keys: ['ArrowUp'], gestures: ['up:1'] },
  ),
  insure: move('insure', 'Take Insurance', 'Stakes half your bet on the dealer having blackjack.', {
    when: ['insurance'],
    keys: ['Y', 'ArrowUp'],
    gestures: ['up:1'],
  }),
  decline: move('decline', 'Decline Insurance', 'Plays on without insurance.', {
    when: ['insurance'],
    keys: ['N', 'ArrowDown'],
    gestures: ['down:1'],
  }),
  nextRound: move('nextRound', 'Play Again', 'Clears the table for a new bet.', {
    when: ['over'],
    keys: ['ArrowUp'],
    gestures: ['up:1'],
  }),
  share: {
    label: 'Share…',
    help: 'Lets you tell friends of a winning blackjack or Charlie.',
    bindings: [{ when: ['over'], keys: ['X'], gestures: ['doubleTap:2'] }],
  },
  getChips: move('getChips', 'Get Chips', 'Gives you free chips when you are running out.', {
    keys: ['G'],
    gestures: ['left:3'],
  }),
  status: anyTime(
    'Read the Table',
    "Tells the dealer's cards, yours, your bet and your bankroll.",
    'T',
    'hold:1',
    'shake:1',
  ),
  bankroll: anyTime('Read Bankroll', 'Tells how much money you have off the table.', 'M'),
  whatNow: anyTime('What Can I Do Now?', 'Tells what you can do now, and how.', '?', 'down:3'),
  advice: anyTime('Best Play', 'Asks the coach for the best play and the reason.', 'C', 'right:1'),
  count: anyTime('Count', 'Tells the Hi-Lo count and the exact edge of the next round.', 'K', 'right:2'),
  lastMessage: anyTime('Last Message', 'Says the last message again.', 'L'),
  olderMessage: anyTime('Older Message', 'Steps back through the messages.', 'PageUp'),
  newerMessage: anyTime('Newer Message', 'Steps forward through the messages.', 'PageDown'),
  ownVoice: {
    ...anyTime(
      "Game's Own Voice",
      "Turns the game's own voice on or off. When it is off, your screen reader speaks.",
      'V',
    ),
    toggles: 'ownVoice',
  },
  curtain: {
    label: 'Screen Curtain',
    help: 'Darkens the screen while play goes on, or brings it back.',
    bindings: [{ keys: ['Z'] }, { when: ['insurance', 'playing', 'over'], gestures: ['tripleTap:3'] }],
    toggles: 'curtain',
  },
  stopSpeaking: {
    label: 'Stop Speaking',
    help: "Cuts the game's own voice short. Ctrl and Esc do so in every window.",
  },
  help: { label: 'Vegas Blackjack Help', help: 'Opens the Help window.', shortcut: 'F1' },
  nextWindow: { label: 'Next Window', help: 'Brings the next window to the front.', shortcut: 'F6' },
  menuBar: {
    label: 'Menu Bar',
    help: 'Moves to the menu bar, where the arrow keys choose.',
    shortcut: 'F10',
  },
  closeWindow: { label: 'Close Window', help: 'Closes the window in front of the table.', shortcut: 'Mod+W' },
  newGame: {
    label: 'New Game…',
    help: 'Starts this table over, with its first bankroll and a fresh shoe.',
    shortcut: 'Mod+N',
  },
  settings: { label: 'Settings…', help: 'Changes the look, the sound and the speech.', shortcut: 'Mod+,' },
  zoomIn: { label: 'Zoom In', help: 'Makes everything one step larger.', shortcut: 'Mod+=' },
  zoomOut: { label: 'Zoom Out', help: 'Makes everything one step smaller.', shortcut: 'Mod+-' },
  fullScreen: {
    label: 'Full Screen',
    help: 'Fills the display with the game, or stops doing so.',
    shortcut: 'F11',
  },
  quit: { label: 'Quit', help: 'Leaves the game. Even a hand in progress waits for you.', shortcut: 'Mod+Q' },
  about: { label: 'About Vegas Blackjack…', help: 'Shows the version and the credits.' },
  register: { label: 'Register…', help: 'Puts your name in the About box, for free.' },
  undo: { label: 'Undo', help: 'Takes back your last typing.', shortcut: 'Mod+Z' },
  cut: { label: 'Cut', help: 'Moves the selected text to the clipboard.', shortcut: 'Mod+X' },
  copy: { label: 'Copy', help: 'Copies the selected text to the clipboard.', shortcut: 'Mod+C' },
  paste: { label: 'Paste', help: 'Types the text that is on the clipboard.', shortcut: 'Mod+V' },
  selectAll: { label: 'Select All', help: 'Selects all the text in a field.', shortcut: 'Mod+A' },
  blackAndWhite: {
    label: 'Black and White',
    help: 'Draws everything as a Macintosh without colour would.',
    toggles: 'blackAndWhite',
  },
  largePrint: {
    label: 'Large Print',
    help: 'Shows large letters and cards in high contrast.',
    toggles: 'largePrint',
  },
  balloons: {
    label: 'Show Balloons',
    help: 'Explains whatever you point at or move the focus to.',
    toggles: 'balloons',
  },
  gesturePlay: {
    label: 'Gesture Play',
    help: 'Lets you play this table by tapping and swiping on the felt.',
  },
  inputPractice: {
    label: 'Practice Keys and Gestures…',
    help: 'Names each key and gesture as you make it, and plays nothing.',
  },
  practice: {
    label: 'Practice a Hand…',
    help: 'Sets up a game with the cards you choose. It is never saved.',
  },
  leavePractice: { label: 'Leave Practice', help: 'Goes back to your saved game.' },
  houseRules: { label: 'House Rules…', help: 'Makes and edits tables with rules of your own.' },
  coach: { label: 'Coach Palette', help: 'Shows what each play is worth as you go.', toggles: 'coach' },
  strategyChart: { label: 'Strategy Chart', help: 'Shows the best play for every hand at this table.' },
  statistics: { label: 'Statistics', help: 'Shows how you have done, and how much of it was luck.' },
  history: { label: 'History', help: 'Lists your rounds and replays them.' },
  drills: {
    label: 'Drills',
    help: 'Asks you the decisions that have cost you most, with no money at stake.',
  },
  countingDrill: { label: 'Counting Drill', help: 'Deals cards at your pace and asks for the count.' },
  exportHistory: { label: 'Export History…', help: 'Saves your rounds as a file for a spreadsheet.' },
  clearRecord: { label: 'Clear Record…', help: 'Erases your history and statistics, and keeps your money.' },
} satisfies Record<string, CommandInfo>;

export type CommandId = keyof typeof TABLE;

/** The one table behind keys, gestures, buttons, menus, Balloon Help and the help pages. */
export const COMMANDS: Record<CommandId, CommandInfo> = TABLE;

export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

/** The chips in the tray, from the left. */
export const CHIP_COMMANDS: readonly { id: CommandId; amount: Chip }[] = COMMAND_IDS.flatMap((id) => {
  const { sends } = COMMANDS[id];
  return sends?.type === 'addChip' ? [{ id, amount: sends.amount }] : [];
});
