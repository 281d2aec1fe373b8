import { createHash, timingSafeEqual } from 'node:crypto'
import { parse, serialize } from 'hono/utils/cookie'
import type { Handler } from '../api'

const YEAR_SECONDS = 365 * 24 * 3600

function isSecret(offered: string | null | undefined, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  return timingSafeEqual(digest(offered ?? ''), digest(token))
}

/** Other ports of this machine count as the same site and are sent the cookie, so the origin must match exactly. */
function comesFromElsewhere({ headers, method }: Request, origin: string): boolean {
  const site = headers.get('Sec-Fetch-Site') ?? 'none'
  const followsLink = method === 'GET' && headers.get('Sec-Fetch-Dest') === 'document'
  return (headers.get('Origin') ?? origin) !== origin || !(site === 'none' || site === 'same-origin' || followsLink)
}

function forbidden(message: string): Response {
  return new Response(message, { status: 403, headers: { 'Content-Type': 'text/plain; charset=utf-8' } })
}

/** Lets in only the app's own page. The token comes in the address the first time, and in a cookie after that. */
export function guarded(handler: Handler, port: number, token: string): Handler {
  const cookie = `temask-atlas-${port}`
  return async (request) => {
    const host = request.headers.get('Host')
    // Any other name is a site that has pointed its DNS at this machine.
    if (host !== `127.0.0.1:${port}` && host !== `localhost:${port}`) return forbidden('Unknown host.')
    if (comesFromElsewhere(request, `http://${host}`)) return forbidden('Other pages may not use Temask Atlas.')
    if (isSecret(parse(request.headers.get('Cookie') ?? '')[cookie], token)) return handler(request)
    if (!isSecret(new URL(request.url).searchParams.get('token'), token)) {
      return forbidden('Open the whole address that temask-atlas printed, with its token.')
    }
    const response = await handler(request)
    const options = { httpOnly: true, sameSite: 'Strict', path: '/', maxAge: YEAR_SECONDS } as const
    response.headers.append('Set-Cookie', serialize(cookie, token, options))
    return response
  }
}
