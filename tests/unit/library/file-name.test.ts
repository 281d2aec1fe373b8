import fc from 'fast-check'
import { expect, test } from 'vitest'
import { safeFileName } from '@shared/library/file-name'

test.each([
  ['Arkett.temask', 'Arkett.temask'],
  ['../x.temask', 'x.temask'],
  ['..\\..\\x.png', 'x.png'],
  ['CON.temask', 'CON_.temask'],
  ['lpt1.old.temask', 'lpt1_.old.temask'],
  ['Conway.temask', 'Conway.temask'],
  ['🐉 Marches.temask', '🐉 Marches.temask'],
  ['Week 2: what next?.pdf', 'Week 2 what next.pdf'],
  ['....temask', 'Untitled.temask'],
  [`${'x'.repeat(300)}.temask`, `${'x'.repeat(60)}.temask`],
])('%s', (name, safe) => expect(safeFileName(name)).toBe(safe))

test('any name becomes one ordinary file name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (name) => {
      const safe = safeFileName(`${name}.temask`)
      expect(safe).toMatch(/^[^. ][^<>:"/\\|?*\p{Cc}]*(?<![. ])\.temask$/u)
      expect(Buffer.byteLength(safe)).toBeLessThanOrEqual(255)
    }),
  )
})
