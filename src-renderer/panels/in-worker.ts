import { wrap, type Remote } from 'comlink'

/** Makes one call to a new worker, and ends the worker when it is done or the signal aborts. An aborted call never settles. */
export function inWorker<Work, Result>(
  worker: Worker,
  signal: AbortSignal,
  call: (work: Remote<Work>) => Promise<Result>,
): Promise<Result> {
  signal.addEventListener('abort', () => worker.terminate())
  const failed = new Promise<never>((_resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || 'The work could not be started.'))
  })
  return Promise.race([call(wrap<Work>(worker)), failed]).finally(() => worker.terminate())
}
