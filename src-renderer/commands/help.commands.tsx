import { Keyboard, Search } from 'lucide-react'
import { Palette } from '@renderer/panels/palette/palette'
import { ShortcutsSheet } from '@renderer/panels/palette/shortcuts-sheet'
import { openDialog } from '@renderer/ui/dialog'
import type { Command } from './command'

export default [
  {
    id: 'palette',
    label: 'Find a command, place or note',
    icon: Search,
    keys: ['Mod+K'],
    scope: 'anywhere',
    run: () => openDialog((close) => <Palette close={close} />),
  },
  {
    id: 'shortcuts',
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: ['?'],
    menu: 'help',
    scope: 'anywhere',
    run: () => openDialog(() => <ShortcutsSheet />),
  },
] satisfies Command[]
