import { html, type TemplateResult } from 'lit';
import { COMMANDS, type CommandId } from '../../shared/commands';
import { icon, type Icon } from '../mac/icons';
import type { Dispatcher } from '../session/dispatcher';

const ICONS: [picture: Icon, name: string, opens: CommandId][] = [
  ['disk', 'Vegas', 'about'],
  ['help', 'Read Me', 'help'],
  ['chart', 'Statistics', 'statistics'],
  ['wastebasket', 'Start Over', 'newGame'],
];

/** The desktop's icons. Each repeats a menu item, so they are kept out of a screen reader's way. */
export const desktopIcons = (commands: Dispatcher): TemplateResult =>
  html`<div class="desktop-icons" aria-hidden="true">
    ${ICONS.map(
      ([picture, name, command]) =>
        html`<div
          data-balloon="Double-click to open. ${COMMANDS[command].help}"
          @dblclick=${() => commands.choose({ command })}
        >
          ${icon(picture)}<span>${name}</span>
        </div>`,
    )}
  </div>`;
