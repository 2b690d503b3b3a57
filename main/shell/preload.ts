import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, PUSHES } from '../../shared/ipc/contract';

const each = <T>(names: readonly string[], make: (name: string) => T): Record<string, T> =>
  Object.fromEntries(names.map((name) => [name, make(name)]));

contextBridge.exposeInMainWorld('blackjack', {
  ask: each(Object.keys(CHANNELS), (name) => (request: unknown) => ipcRenderer.invoke(name, request)),
  on: each(PUSHES, (name) => (listener: (payload: unknown) => void) => {
    ipcRenderer.on(name, (_, payload: unknown) => listener(payload));
  }),
});
