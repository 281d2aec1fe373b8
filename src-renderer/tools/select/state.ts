import { Lasso, SquareDashed, WandSparkles } from 'lucide-react'
import type { Option } from '@renderer/ui/choices'
import type { Clip } from '@shared/campaign/clip'
import type { Point } from '@shared/grid/grid'
import { toolState } from '../drawing/tool-state'

type Mode = 'rectangle' | 'lasso' | 'terrain'
export const MODES: Option<Mode>[] = [
  { value: 'rectangle', label: 'Rectangle', icon: SquareDashed },
  { value: 'lasso', label: 'Lasso', icon: Lasso },
  { value: 'terrain', label: 'Same terrain', icon: WandSparkles },
]

/** The clipboard does not outlast the campaign, as its terrains and images are that campaign's. */
export const useSelectTool = toolState(
  { mode: 'rectangle' as Mode, touchingOnly: true, clipboard: null as Clip | null },
  { outline: null as readonly Point[] | null, pasting: false },
)
