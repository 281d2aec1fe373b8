import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { Library } from '@main/library/library'
import { sealedSnapshot, snapshotOf } from '@main/library/records'
import { Revisions } from '@main/library/revisions'
import { DAMAGED, GONE, STALE } from '@shared/library/protocol'
import { blank } from '../support'
import { libraryOfOne, onDisk, renaming } from './support'

afterEach(() => vi.useRealTimers())

const backupsOf = (library, id) => library.withCampaign(id, (saved) => saved.backups.list())
const restore = (library, id, backup) => library.withCampaign(id, (saved) => saved.restore(backup))

describe('saving', () => {
  test('a batch that is sent again is applied once, even by a new process', async () => {
    const { library, id } = await libraryOfOne()
    const batch = renaming(1, 'Once')
    expect(await library.save(id, batch)).toBe(2)
    expect(await library.save(id, batch)).toBe(2)
    expect(await new Library(library.folder).withCampaign(id, (saved) => saved.save(batch))).toBe(2)
  })

  test('a stale revision is refused', async () => {
    const { library, id } = await libraryOfOne()
    await library.save(id, renaming(1, 'First'))
    await expect(library.save(id, renaming(1, 'Second'))).rejects.toMatchObject({ status: STALE })
    expect((await onDisk(library, id)).name).toBe('First')
  })

  test('of several processes that save at once, exactly one succeeds', async () => {
    const { library, id } = await libraryOfOne()
    const rivals = [library, new Library(library.folder), new Library(library.folder)]
    for (let base = 1; base <= 10; base++) {
      const results = await Promise.allSettled(rivals.map((rival, n) => rival.save(id, renaming(base, `${base} ${n}`))))
      const winners = results.flatMap(({ status }, n) => (status === 'fulfilled' ? n : []))
      await Promise.all(rivals.map((rival) => rival.settled()))
      expect([(await onDisk(library, id)).name]).toEqual(winners.map((n) => `${base} ${n}`))
    }
  })

  test('a process that slept while its revision was used and folded away is refused', async () => {
    const { folder } = await libraryOfOne()
    await new Revisions(folder).fold(5, snapshotOf(blank().campaign))
    await expect(new Revisions(folder).append(2, new Uint8Array(1))).rejects.toMatchObject({ status: STALE })
  })

  test('patches that do not apply change nothing', async () => {
    const { library, id } = await libraryOfOne()
    const patches = [{ op: 'replace' as const, path: ['regions', 99, 'name'], value: 'x' }]
    await expect(library.save(id, { ...renaming(1, ''), patches })).rejects.toThrow()
    expect(await onDisk(library, id)).toEqual(blank().campaign)
  })

  test('changes are folded into one snapshot as they pile up', async () => {
    const { library, id, folder } = await libraryOfOne()
    for (let base = 1; base <= 101; base++) await library.save(id, renaming(base, `Name ${base}`))
    expect((await onDisk(library, id)).name).toBe('Name 101')
    expect(readdirSync(folder).sort()).toEqual(['101.snapshot', '102.change', 'backups', 'summary.json'])
    expect(await library.list()).toMatchObject([{ id, name: 'Name 101', revision: 102 }])
  })
})

describe('backups', () => {
  test('twelve recent and thirty daily ones are kept', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 1, 9) })
    const { library, id } = await libraryOfOne()
    let base = 1
    const saveAfter = async (minutes) => {
      vi.setSystemTime(Date.now() + minutes * 60_000)
      base = await library.save(id, renaming(base, 'Edited'))
      await library.settled()
    }
    await saveAfter(4)
    expect(await backupsOf(library, id)).toHaveLength(1)
    for (let count = 0; count < 14; count++) await saveAfter(6)
    for (let count = 0; count < 32; count++) await saveAfter(24 * 60)
    const reasons = (await backupsOf(library, id)).map(({ reason }) => reason)
    expect(reasons).toEqual([...Array(30).fill('daily'), ...Array(12).fill('recent')])
  })

  test('restoring keeps what it replaces, and refuses a window that still has it', async () => {
    const { library, id } = await libraryOfOne()
    await library.save(id, renaming(1, 'Later'))
    await restore(library, id, (await backupsOf(library, id))[0])
    expect((await onDisk(library, id)).name).toBe('Test')
    await expect(library.save(id, renaming(2, 'Old window'))).rejects.toMatchObject({ status: STALE })
    const replaced = (await backupsOf(library, id)).find(({ reason }) => reason === 'restore')
    await restore(library, id, replaced)
    expect((await onDisk(library, id)).name).toBe('Later')
  })
})

describe('damage is noticed, kept, and mended from a backup', () => {
  const flipByte = (path) =>
    writeFileSync(
      path,
      readFileSync(path).map((byte, index) => (index === 40 ? ~byte : byte)),
    )
  test.each([
    ['a changed byte', '1.snapshot', flipByte],
    ['an emptied snapshot', '1.snapshot', (path) => writeFileSync(path, '')],
    ['a missing snapshot', '1.snapshot', rmSync],
    ['a damaged change', '3.change', flipByte],
    ['a missing change', '2.change', rmSync],
  ])('%s', async (_name, file, spoil) => {
    const { library, id, folder } = await libraryOfOne()
    await library.save(id, renaming(await library.save(id, renaming(1, 'Two')), 'Three'))
    await library.settled()
    spoil(join(folder, file))
    const damaged = readFileSync(join(folder, '3.change'))
    await expect(onDisk(library, id)).rejects.toMatchObject({ status: DAMAGED })

    await restore(library, id, (await backupsOf(library, id))[0])
    expect(await onDisk(library, id)).toEqual(blank().campaign)
    const [kept] = readdirSync(join(folder, 'damaged'))
    expect(readFileSync(join(folder, 'damaged', kept, '3.change'))).toEqual(damaged)
  })
})

test('a campaign from a newer version is refused and left as it is', async () => {
  const { library, id, folder } = await libraryOfOne()
  const newer = await sealedSnapshot({ ...snapshotOf(blank().campaign), version: 99 })
  writeFileSync(join(folder, '1.snapshot'), newer)
  await expect(onDisk(library, id)).rejects.toThrow(/newer/)
  await expect(library.save(id, renaming(1, 'x'))).rejects.toThrow(/newer/)
  await expect(restore(library, id, (await backupsOf(library, id))[0])).rejects.toThrow(/newer/)
  expect(readdirSync(folder).sort()).toEqual(['1.snapshot', 'backups', 'summary.json'])
  expect(readFileSync(join(folder, '1.snapshot'))).toEqual(newer)
})

test('a deleted campaign takes no saves until it is recovered, and only a deleted one can be purged', async () => {
  const { library, id } = await libraryOfOne()
  await library.purge(id)
  await library.move(id, 'campaigns', 'deleted')
  expect(await library.list()).toMatchObject([{ id, deleted: true }])
  await expect(library.save(id, renaming(1, 'x'))).rejects.toMatchObject({ status: GONE })
  await library.move(id, 'deleted', 'campaigns')
  expect(await library.save(id, renaming(1, 'x'))).toBe(2)
  await library.move(id, 'campaigns', 'deleted')
  await library.purge(id)
  expect(await library.list()).toEqual([])
})

test('a campaign is listed without its summary, and a stray file is not', async () => {
  const { library, folder } = await libraryOfOne()
  writeFileSync(join(folder, 'summary.json'), '{"na')
  writeFileSync(join(folder, '../.DS_Store'), '')
  expect(await library.list()).toMatchObject([{ name: 'Test', columns: 40, rows: 30 }])
})
