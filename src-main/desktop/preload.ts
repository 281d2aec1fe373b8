import { contextBridge, ipcRenderer } from 'electron'
import type { DesktopBridge, NamedFile } from '@shared/library/desktop-bridge'
import { CHANNELS } from './channels'

const bridge: DesktopBridge = {
  saveFile: (file) => ipcRenderer.invoke(CHANNELS.saveFile, file),
  setMenu: (commands) => ipcRenderer.send(CHANNELS.setMenu, commands),
  connect(page) {
    ipcRenderer.on(CHANNELS.runCommand, (_event, id: string) => page.runCommand(id))
    ipcRenderer.on(CHANNELS.openFile, (_event, file: NamedFile) => page.openFile(file))
    ipcRenderer.on(CHANNELS.finishSaving, async () =>
      ipcRenderer.send(CHANNELS.finishSaving, await page.finishSaving()),
    )
    ipcRenderer.send(CHANNELS.connected)
  },
}

contextBridge.exposeInMainWorld('desktop', bridge)
