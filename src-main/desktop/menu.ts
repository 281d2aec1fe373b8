import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand } from '@shared/library/desktop-bridge'

const RULE: Item = { type: 'separator' }

/** The page handles every shortcut, so an accelerator here is only a reminder. */
export function menuTemplate(commands: readonly MenuCommand[], run: (id: string) => void, isMac: boolean): Item[] {
  const item = ({ id, label, accelerator }: Omit<MenuCommand, 'menu'>): Item => ({
    label: label.replaceAll('&', '&&'),
    accelerator,
    registerAccelerator: false,
    click: () => run(id),
  })
  const itemsOf = (menu: string): Item[] => commands.filter((command) => command.menu === menu).map(item)
  const menus: Item[] = [
    { label: 'File', submenu: [...itemsOf('file'), RULE, { role: isMac ? 'close' : 'quit' }] },
    {
      label: 'Edit',
      submenu: [
        item({ id: 'undo', label: 'Undo', accelerator: 'CmdOrCtrl+Z' }),
        item({ id: 'redo', label: 'Redo', accelerator: 'CmdOrCtrl+Shift+Z' }),
        RULE,
        ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role, registerAccelerator: false })),
      ],
    },
    { label: 'Campaign', submenu: itemsOf('campaign') },
    { label: 'View', submenu: [...itemsOf('view'), RULE, { role: 'togglefullscreen' }] },
  ]
  const help = { role: 'help' as const, submenu: itemsOf('help') }
  const all: Item[] = isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }, help] : [...menus, help]
  return all.filter(({ submenu }) => !Array.isArray(submenu) || submenu.length)
}
