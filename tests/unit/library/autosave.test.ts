import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Autosave } from '@renderer/library/autosave'
import { LibraryError } from '@renderer/library/client'
import { STALE } from '@shared/library/protocol'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const patch = (value) => ({ op: 'replace' as const, path: ['name'], value })

function started() {
  const [sent, statuses] = [[], []]
  const send = (batch) => new Promise<number>((resolve, reject) => sent.push({ batch, resolve, reject }))
  return { sent, statuses, autosave: new Autosave(7, send, ({ kind }) => statuses.push(kind)) }
}

test('edits go well within a second, one batch at a time, and only the last reply means Saved', async () => {
  const { sent, statuses, autosave } = started()
  autosave.add([patch('a')])
  autosave.add([patch('b')])
  await vi.advanceTimersByTimeAsync(100)
  autosave.add([patch('c')])
  await vi.advanceTimersByTimeAsync(500)
  expect(sent).toMatchObject([{ batch: { base: 7, patches: [patch('a'), patch('b')] } }])
  sent[0].resolve(8)
  await vi.advanceTimersByTimeAsync(0)
  expect([statuses, sent[1].batch]).toMatchObject([['saving'], { base: 8, patches: [patch('c')] }])
  sent[1].resolve(9)
  expect(await autosave.flush()).toBe(true)
  expect(statuses).toEqual(['saving', 'saved'])
})

test('an unanswered batch is sent again unchanged, and later edits follow it', async () => {
  const { sent, statuses, autosave } = started()
  autosave.add([patch('a')])
  await vi.advanceTimersByTimeAsync(100)
  sent[0].reject(new LibraryError('No answer', null))
  await vi.advanceTimersByTimeAsync(0)
  autosave.add([patch('b')])
  await vi.advanceTimersByTimeAsync(1000)
  expect(sent[1].batch).toEqual(sent[0].batch)
  sent[1].resolve(8)
  await vi.advanceTimersByTimeAsync(0)
  expect([statuses, sent[2].batch.patches]).toEqual([['saving', 'failing'], [patch('b')]])
})

test('after a refusal nothing more is sent', async () => {
  const { sent, statuses, autosave } = started()
  autosave.add([patch('a')])
  const flushed = autosave.flush()
  sent[0].reject(new LibraryError('Changed elsewhere', STALE))
  expect(await flushed).toBe(false)
  autosave.add([patch('b')])
  await vi.advanceTimersByTimeAsync(10_000)
  expect([statuses, sent.length]).toEqual([['saving', 'refused'], 1])
})
