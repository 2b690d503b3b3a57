import { html } from 'lit';
import { menusOf, type MenuItem } from '../../shared/menus';
import { keyName } from '../input/key-names';
import type { BarItem, BarMenu } from '../mac/menu-bar';
import type { Session } from '../session/session';

function keyOnMenu(key: string, mac: boolean): BarItem['key'] {
  const [, letter] = key.split('Mod+');
  return {
    shown: mac && letter ? html`<span class="command-sign"></span>${letter}` : keyName(key, mac),
    aria: key.replace('Mod', mac ? 'Meta' : 'Control'),
  };
}

export function barMenus({ commands, platform, stage }: Session): BarMenu[] {
  const barItem = (item: MenuItem): BarItem => ({
    ...item,
    whyDimmed: commands.whyBlocked(item.target) ?? item.whyDimmed,
    key: item.key === undefined ? undefined : keyOnMenu(item.key, platform === 'mac'),
    choose: () => commands.choose(item.target),
  });
  return menusOf(stage.still).map(({ title, groups }) => ({
    title,
    groups: groups.map((group) => group.map(barItem)),
  }));
}
