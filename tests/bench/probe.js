// Runs in the page before the app does. It sends the app ordinary events and times what follows; the app knows nothing of it.
{
  const nextFrame = requestAnimationFrame.bind(window)
  const cancelFrame = cancelAnimationFrame.bind(window)
  const presented = () => new Promise((resolve) => nextFrame(() => setTimeout(resolve)))
  const surface = () => document.querySelector('.map-surface')
  const camera = () => surface().dataset.camera.split(' ').map(Number)
  const isDrawn = () => document.querySelector('.map-canvas')?.ariaBusy === 'false'

  /** While it is a Map, animation frames wait in it, so that a script can be timed with no drawing. */
  let held = null
  let framesAsked = 0
  window.requestAnimationFrame = (callback) => {
    framesAsked++
    if (!held) return nextFrame(callback)
    held.set(-framesAsked, callback)
    return -framesAsked
  }
  window.cancelAnimationFrame = (id) => (id < 0 ? held?.delete(id) : cancelFrame(id))

  async function holdingFrames(work) {
    await probe.settled()
    held = new Map()
    const result = await work()
    for (const callback of held.values()) nextFrame(callback)
    held = null
    return result
  }

  /** React renders in a microtask after the event. */
  async function scriptTime(action) {
    const start = performance.now()
    action()
    for (let turn = 0; turn < 8; turn++) await Promise.resolve()
    return performance.now() - start
  }

  /** Those that have been made and not deleted, for each WebGL context. */
  const textureCounts = new Map()
  const contextRefs = new WeakMap()
  for (const [method, change] of [
    ['createTexture', 1],
    ['deleteTexture', -1],
  ]) {
    const original = WebGL2RenderingContext.prototype[method]
    WebGL2RenderingContext.prototype[method] = function (...parameters) {
      if (!contextRefs.has(this)) contextRefs.set(this, new WeakRef(this))
      const context = contextRefs.get(this)
      textureCounts.set(context, (textureCounts.get(context) ?? 0) + change)
      return original.apply(this, parameters)
    }
  }

  let canvasDraws = 0
  const { drawElements } = WebGL2RenderingContext.prototype
  WebGL2RenderingContext.prototype.drawElements = function (...parameters) {
    if (!this.getParameter(this.FRAMEBUFFER_BINDING)) canvasDraws++
    return drawElements.apply(this, parameters)
  }
  /** Changes when the map is drawn or slid. A frame that does neither is quick, and must not pass for a smooth one. */
  const pictureEdition = () => `${canvasDraws} ${document.querySelector('.map-canvas canvas').style.transform}`

  function send(type, Kind, { x, y }, more) {
    const box = surface().getBoundingClientRect()
    const at = { clientX: box.x + box.width / 2 + x, clientY: box.y + box.height / 2 + y }
    surface().dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, pointerId: 1, ...at, ...more }))
  }
  const MIDDLE = { x: 0, y: 0 }
  const pointer = (type, at) => send(type, PointerEvent, at)
  const pan = ({ x, y }) => send('wheel', WheelEvent, MIDDLE, { deltaX: x || 0.001, deltaY: y })
  const pinch = (factor) => send('wheel', WheelEvent, MIDDLE, { ctrlKey: true, deltaY: -100 * Math.log(factor) })
  const click = (at) => ['pointerdown', 'pointerup'].forEach((type) => pointer(type, at))
  const key = (init) =>
    surface().dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init }))

  function offsetOf(world) {
    const [x, y, zoom] = camera()
    return { x: (world.x - x) * zoom, y: (world.y - y) * zoom }
  }

  /** Takes one action a frame, and gives the time from each presented frame to the next. */
  async function frameTimes(actions) {
    const times = []
    await presented()
    for (const action of actions) {
      const start = performance.now()
      action()
      await presented()
      times.push(performance.now() - start)
    }
    return times
  }

  async function gesture(actions) {
    await probe.settled()
    // A hand rests for a moment between gestures.
    await new Promise((resolve) => setTimeout(resolve, 400))
    const editions = new Set()
    const noting = (action) => () => {
      editions.add(pictureEdition())
      action()
    }
    const times = await frameTimes(actions.map(noting))
    const repeats = actions.length - editions.size
    const end = performance.now()
    if (isDrawn()) return { times, repeats, untilSharp: 0 }
    await probe.settled()
    return { times, repeats, untilSharp: performance.now() - end }
  }

  /** The longest that the page went without being able to run a timer. */
  async function longestTask(work) {
    let [longest, last] = [0, performance.now()]
    const beat = () => {
      longest = Math.max(longest, performance.now() - last)
      last = performance.now()
    }
    const timer = setInterval(beat, 1)
    const result = await work()
    clearInterval(timer)
    beat()
    return { longest, result }
  }

  async function until(test) {
    while (!test()) await new Promise((resolve) => setTimeout(resolve, 4))
  }
  const isSaved = () => document.querySelector('[aria-label="Save state"]').textContent === 'Saved'

  let onPlanned = null
  const post = Worker.prototype.postMessage
  Worker.prototype.postMessage = function (message, ...rest) {
    const start = performance.now()
    const listen = ({ data }) => {
      if (data.id !== message.id) return
      this.removeEventListener('message', listen)
      onPlanned?.({
        time: performance.now() - start,
        found: 'safest' in data.value.planned,
        cutShort: data.value.cutShort,
      })
    }
    if (message?.argumentList?.[0]?.value === 'plan') this.addEventListener('message', listen)
    return post.call(this, message, ...rest)
  }

  window.probe = {
    async settled() {
      do await presented()
      while (!isDrawn())
    },

    async look(world, zoom) {
      for (let turn = 0; turn < 30; turn++)
        await scriptTime(() => pinch(Math.min(1.5, Math.max(0.7, zoom / camera()[2]))))
      await scriptTime(() => pan(offsetOf(world)))
      await probe.settled()
    },

    pan: (moves) => gesture(moves.map((move) => () => pan(move))),
    zoom: (factors) => gesture(factors.map((factor) => () => pinch(factor))),

    async brush(points) {
      pointer('pointerdown', points[0])
      const result = await gesture(points.slice(1).map((at) => () => pointer('pointermove', at)))
      pointer('pointerup', points.at(-1))
      return result
    },

    async dabs(points) {
      for (const [index, at] of points.entries()) {
        await scriptTime(() => click(at))
        if (index % 20 === 0) await presented()
      }
      await until(isSaved)
    },

    /** Clicks, or with no point undoes. Drawing is held back, so what follows the edit is its saving. */
    edit: (world) =>
      holdingFrames(async () => {
        const script = await scriptTime(() =>
          world ? click(offsetOf(world)) : key({ key: 'z', code: 'KeyZ', ctrlKey: true }),
        )
        if (isSaved()) throw new Error('The edit changed nothing.')
        return { script, saving: (await longestTask(() => until(isSaved))).longest }
      }),

    /** Points at a tile with the Route tool, and times the worker's answer. */
    async route(world) {
      await probe.settled()
      const { longest, result } = await longestTask(async () => {
        const planned = new Promise((resolve) => (onPlanned = resolve))
        pointer('pointermove', offsetOf(world))
        const answer = await planned
        await presented()
        return answer
      })
      return { ...result, longest }
    },

    async open(name) {
      const start = performance.now()
      document.querySelector(`[aria-label="Open ${name}"]`).click()
      await until(isDrawn)
      return performance.now() - start
    },

    async idleFrames(milliseconds) {
      const before = framesAsked
      await new Promise((resolve) => setTimeout(resolve, milliseconds))
      return framesAsked - before
    },

    textures() {
      const isLive = (gl) => gl && !gl.isContextLost()
      return [...textureCounts].reduce((sum, [context, count]) => sum + (isLive(context.deref()) ? count : 0), 0)
    },

    /** Presents one plain textured quad, again and again. */
    async floor({ width, height }, count) {
      const canvas = document.body.appendChild(document.createElement('canvas'))
      Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio })
      Object.assign(canvas.style, { position: 'fixed', inset: 0, width: `${width}px`, height: `${height}px` })
      const gl = canvas.getContext('webgl2', { antialias: false, alpha: false, depth: false })
      const program = gl.createProgram()
      const sources = {
        [gl.VERTEX_SHADER]:
          'out vec2 at; void main() { at = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(at * 2. - 1., 0, 1); }',
        [gl.FRAGMENT_SHADER]:
          'precision highp float; uniform sampler2D picture; in vec2 at; out vec4 colour; void main() { colour = texture(picture, at); }',
      }
      for (const [kind, source] of Object.entries(sources)) {
        const shader = gl.createShader(Number(kind))
        gl.shaderSource(shader, `#version 300 es\n${source}`)
        gl.compileShader(shader)
        gl.attachShader(program, shader)
      }
      gl.linkProgram(program)
      gl.useProgram(program)
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA,
        256,
        256,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        new Uint8Array(256 * 256 * 4).fill(200),
      )
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
      const draw = () => gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4)
      const times = await frameTimes(Array(count + 10).fill(() => nextFrame(draw)))
      const pixel = new Uint8Array(4)
      draw()
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
      if (pixel[0] !== 200) throw new Error('The floor was not drawn.')
      return times.slice(10)
    },
  }
}
