import { html } from 'lit';
import { menusOf, type MenuItem } from '../../shared/menus';
import { keyName } from '../input/key-names';
import type { BarItem, BarMenu } from '../mac/menu-bar';
import { choose, whyBlocked } from './actions';
import { IS_MAC } from './platform';
import { game } from './state';

function keyOf(key: string): BarItem['key'] {
  const [, letter] = key.split('Mod+');
  return {
    shown: IS_MAC && letter ? html`<span class="command-sign"></span>${letter}` : keyName(key, IS_MAC),
    aria: key.replace('Mod', IS_MAC ? 'Meta' : 'Control'),
  };
}

const barItem = (item: MenuItem): BarItem => ({
  ...item,
  whyDimmed: whyBlocked(item.target) ?? item.whyDimmed,
  key: item.key === undefined ? undefined : keyOf(item.key),
  choose: () => choose(item.target),
});

export const barMenus = (): BarMenu[] =>
  menusOf(game()).map(({ title, groups }) => ({ title, groups: groups.map((group) => group.map(barItem)) }));
