/** The IPC channels behind the preload bridge. */
export const CHANNELS = {
  connected: 'connected',
  saveFile: 'save-file',
  setMenu: 'set-menu',
  runCommand: 'run-command',
  openFile: 'open-file',
  finishSaving: 'finish-saving',
} as const
