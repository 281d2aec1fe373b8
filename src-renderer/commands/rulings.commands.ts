import { Scale } from 'lucide-react'
import { createElement } from 'react'
import { RulingsDialog } from '@renderer/panels/rulings/rulings-dialog'
import { openDialog } from '@renderer/ui/dialog'
import type { Command } from './command'

export default [
  {
    id: 'rulings',
    label: 'Rulings',
    icon: Scale,
    menu: 'campaign',
    run: () => openDialog(() => createElement(RulingsDialog)),
  },
] satisfies Command[]
