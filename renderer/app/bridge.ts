import type { Bridge } from '../../shared/ipc/contract';

declare global {
  interface Window {
    blackjack: Bridge;
  }
}

export const { ask, on } = window.blackjack;
