import { whyDimmed } from '../../shared/availability';
import { COMMANDS, type CommandId } from '../../shared/commands';
import type { EDITS } from '../../shared/ipc/shell';
import type { MenuTarget } from '../../shared/menus';
import type { Switch } from '../../shared/settings';
import { rereadMessage, say, sayGoodbye } from '../audio/announcer';
import { bankrollReport, tableReport, whatNow } from '../audio/reports';
import { hush } from '../audio/voice';
import { howTo } from '../input/bindings';
import type { MenuBar } from '../mac/menu-bar';
import { activeWindow, focusNextWindow, frontModal, openWindow, openWindows } from '../mac/window-stack';
import { blinkButton, finishMotion } from '../table/motion';
import { AboutWindow } from '../windows/about';
import { COACH_ACTIONS } from '../windows/coach/actions';
import { HelpWindow } from '../windows/help/window';
import { InputPracticeWindow } from '../windows/input-practice';
import { confirmNewGame } from '../windows/new-game';
import { PracticeDialog } from '../windows/practice';
import { RECORD_ACTIONS } from '../windows/record/actions';
import { RegisterDialog } from '../windows/register';
import { SettingsWindow } from '../windows/settings';
import { ShareDialog } from '../windows/share';
import { TypeBetDialog } from '../windows/type-bet';
import { ask } from './bridge';
import { game, lastInput, settings } from './state';
import { inTurn } from './turns';
import { changeSettings, play, refuse, resize, show, showResult } from './updates';

/** A promise that is returned holds up the input behind it. */
export type Actions = Partial<Record<CommandId, () => unknown>>;

const edit = (name: (typeof EDITS)[number]) => () => ask.edit(name);

const howToLift = (): string =>
  lastInput.value === 'keys'
    ? 'Press Z to lift it.'
    : `To lift it, ${howTo('curtain', 'playing', 'gestures')} during a round.`;

async function toggle(name: Switch, label: string): Promise<void> {
  const on = !settings()[name];
  await changeSettings({ [name]: on });
  if (name === 'ownVoice' && !on) return sayGoodbye('Voice off. Press V to bring it back.');
  const news = { ownVoice: 'Voice', balloons: 'Balloons' }[name as string] ?? label;
  say(`${news} ${on ? 'on' : 'off'}.${name === 'curtain' && on ? ` ${howToLift()}` : ''}`);
}

async function toggleGesturePlay(): Promise<void> {
  const { table, gesturePlay } = game();
  await changeSettings({ gesturePlay: { ...settings().gesturePlay, [table.id]: !gesturePlay } });
  say(`Gesture Play ${gesturePlay ? 'off' : 'on'}.`);
}

function closeFrontWindow(): void {
  const front = activeWindow.value ?? openWindows.value.at(-1);
  if (!front) return refuse('Only the table is open. To leave the game, choose Quit.');
  // Otherwise the focus moves, which tells of it.
  if (front !== activeWindow.value) say(`${front.heading} closed.`);
  front.close();
}

/** The commands that do more than their entry in the command table can say. */
const ACTIONS: Actions = {
  ...COACH_ACTIONS,
  ...RECORD_ACTIONS,
  status: () => say(tableReport(game())),
  bankroll: () => say(bankrollReport(game())),
  whatNow: () => say(whatNow(game(), lastInput.value)),
  lastMessage: () => rereadMessage('last'),
  olderMessage: () => rereadMessage('older'),
  newerMessage: () => rereadMessage('newer'),
  stopSpeaking: hush,
  gesturePlay: toggleGesturePlay,
  typeBet: () => openWindow(TypeBetDialog),
  share: () => openWindow(ShareDialog),
  help: () => openWindow(HelpWindow),
  settings: () => openWindow(SettingsWindow),
  about: () => openWindow(AboutWindow),
  register: () => openWindow(RegisterDialog),
  practice: () => openWindow(PracticeDialog),
  inputPractice: () => openWindow(InputPracticeWindow),
  newGame: confirmNewGame,
  leavePractice: async () => show(await ask.leavePractice()),
  closeWindow: closeFrontWindow,
  nextWindow: focusNextWindow,
  menuBar: () => document.querySelector<MenuBar>('mac-menu-bar')?.toggleFocus(),
  zoomIn: () => resize('zoomIn'),
  zoomOut: () => resize('zoomOut'),
  fullScreen: () => resize('fullScreen'),
  quit: () => ask.quit(),
  undo: edit('undo'),
  cut: edit('cut'),
  copy: edit('copy'),
  paste: edit('paste'),
  selectAll: edit('selectAll'),
};

const OVER_A_MODAL: readonly CommandId[] = [
  ...([
    'help',
    'nextWindow',
    'menuBar',
    'closeWindow',
    'quit',
    'stopSpeaking',
    'zoomIn',
    'zoomOut',
    'fullScreen',
  ] as const),
  ...([
    'undo',
    'cut',
    'copy',
    'paste',
    'selectAll',
    'ownVoice',
    'curtain',
    'balloons',
    'largePrint',
  ] as const),
];

export function whyBlocked(target: MenuTarget): string | null {
  const modal = frontModal.value;
  return modal && !('command' in target && OVER_A_MODAL.includes(target.command))
    ? `Answer ${modal.heading} first.`
    : null;
}

/** Carries a command out now. Call it from a task that has its turn. */
export function perform(id: CommandId): unknown {
  const { sends, toggles, label } = COMMANDS[id];
  // The engine gives its own refusals, against a state that may be newer than the view.
  const reason = whyBlocked({ command: id }) ?? (sends ? null : whyDimmed(id, game()));
  if (reason) return refuse(reason);
  const action = ACTIONS[id];
  if (action) return action();
  if (toggles) return toggle(toggles, label);
  return sends && play(sends);
}

/** For keys and gestures, whose button shows that it was pressed. */
export function performWithBlink(id: CommandId): unknown {
  finishMotion();
  blinkButton(id);
  return perform(id);
}

export function choose(target: MenuTarget): void {
  inTurn(async () => {
    if ('command' in target) return perform(target.command);
    const reason = whyBlocked(target);
    return reason ? refuse(reason) : showResult(await ask.openTable(target.table));
  });
}
