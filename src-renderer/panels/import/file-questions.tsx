import { FilePlus } from 'lucide-react'
import type { ReactElement } from 'react'
import { pickFiles } from '@renderer/library/pick-files'
import { Button } from '@renderer/ui/button'
import { Checkbox, Select, type Option } from '@renderer/ui/choices'
import { toastError } from '@renderer/ui/toast'
import type { ReadChoices, SourceMap } from '@shared/formats/format'
import { checkBytes } from '@shared/formats/input/limits'
import type { Layout } from '@shared/grid/grid'
import type { Reading } from './read-in-worker'

/** In the numbers that the GM sees printed, which need not count from zero. */
function layoutOptions({ numbering: { firstColumn, firstRow } }: SourceMap): Option<Layout>[] {
  const printed = (parity: number): string => (parity & 1 ? 'odd' : 'even')
  return [
    { value: 'odd-columns-down', label: `Flat hexes, ${printed(firstColumn + 1)} columns low` },
    { value: 'even-columns-down', label: `Flat hexes, ${printed(firstColumn)} columns low` },
    { value: 'odd-rows-right', label: `Pointy hexes, ${printed(firstRow + 1)} rows to the right` },
    { value: 'even-rows-right', label: `Pointy hexes, ${printed(firstRow)} rows to the right` },
    { value: 'square', label: 'Squares' },
  ]
}

interface Props {
  source: SourceMap
  reading: Reading
  onChange(reading: Reading): void
}

/** What the file does not say. Each answer reads it again. */
export function FileQuestions({ source, reading, onChange }: Props): ReactElement {
  const { layout, levels, otherColumns, files } = source.asks
  const choose = (choices: ReadChoices): void => onChange({ ...reading, choices: { ...reading.choices, ...choices } })

  async function addTilesets(): Promise<void> {
    const picked = await pickFiles({ accept: '.tsx,.tsj,.json,.xml', multiple: true })
    for (const { size } of picked) checkBytes(size, 'is')
    const added = await Promise.all(
      picked.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    )
    if (added.length) onChange({ ...reading, others: [...added, ...reading.others] })
  }

  return (
    <>
      {layout && !reading.choices.numbering && (
        <Select
          label="Grid"
          value={source.layout}
          options={layoutOptions(source)}
          onChange={(chosen) => choose({ layout: chosen })}
        />
      )}
      {levels && (
        <Select
          label="Level"
          value={reading.choices.level ?? levels[0]!}
          options={levels.map((level) => ({ value: level, label: `Level ${level}` }))}
          onChange={(level) => choose({ level })}
        />
      )}
      {Boolean(otherColumns?.length) && (
        <Checkbox
          label="Keep the other columns in the GM’s notes"
          hint={otherColumns?.slice(0, 12).join(', ')}
          checked={!reading.choices.skipOtherColumns}
          onChange={(keep) => choose({ skipOtherColumns: !keep })}
        />
      )}
      {Boolean(files?.length) && (
        <Button icon={FilePlus} tip="The names of the tiles are in it" onClick={() => addTilesets().catch(toastError)}>
          Add the tileset file…
        </Button>
      )}
    </>
  )
}
