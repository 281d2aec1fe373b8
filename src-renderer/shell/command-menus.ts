import { offeredCommands, refusalOf, runCommand, type Command } from '@renderer/commands/command'
import type { MenuItem } from '@renderer/ui/menu'
import type { Tile } from '@shared/grid/tile'
import { keysText } from './keys'

export function menuItems(menu: Command['menu'], tile?: Tile): MenuItem[] {
  return offeredCommands(tile)
    .filter((command) => command.menu === menu)
    .map((command) => ({
      label: command.label,
      icon: command.icon,
      shortcut: command.keys?.[0] && keysText(command.keys[0]),
      refusal: refusalOf(command, tile),
      run: () => runCommand(command.id, tile),
    }))
}
