import { Expand, Maximize } from 'lucide-react'
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react'
import { MapCanvas } from '@renderer/map/map-canvas'
import { extentOfScene } from '@renderer/map/viewport/viewport'
import { gridOf } from '@shared/grid/grid-of'
import {
  fittedTo,
  followingCamera,
  keptInSight,
  pannedBy,
  toScreen,
  toWorld,
  widenedTo,
  zoomedAbout,
  type Camera,
  type Size,
} from '@shared/scene/camera'
import type { Mark } from '@shared/scene/mark'
import { ExhibitView, widthBesideMap } from './exhibit-view'
import type { ScreenView } from './messages'
import { loadSentImage, useReceived } from './received'

const CARD_INK = '#c2371a'
/** Names keep the share of the window that they would have of this, whatever its resolution. */
const TELEVISION: Size = { width: 1920, height: 1080 }

function useWindowSize(): Size {
  const [size, setSize] = useState({ width: innerWidth, height: innerHeight })
  useLayoutEffect(() => {
    const measure = (): void => setSize({ width: innerWidth, height: innerHeight })
    addEventListener('resize', measure)
    return () => removeEventListener('resize', measure)
  }, [])
  return size
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
}

function ScreenMap({ view: { scene, look, caption, exhibit } }: { view: ScreenView }): ReactElement {
  const { frame, own, ping } = useReceived()
  const windowSize = useWindowSize()
  const size = { ...windowSize, width: windowSize.width - widthBesideMap(exhibit, windowSize) }
  const nameScale = Math.max(
    1,
    (look.nameScale ?? 1) * Math.min(windowSize.width / TELEVISION.width, windowSize.height / TELEVISION.height),
  )
  const lookHere = useMemo(() => ({ ...look, nameScale }), [look, nameScale])
  const known = extentOfScene(scene)
  const whole = fittedTo(known, size)
  const cardTile = exhibit?.kind === 'tile' ? exhibit.tile : undefined
  const marks = useMemo(
    (): Mark[] =>
      cardTile === undefined
        ? []
        : [{ kind: 'tiles', tiles: [cardTile], colour: CARD_INK, fill: 0.15, outline: 'solid' }],
    [cardTile],
  )
  const followed = frame ? followingCamera(frame, known, size) : whole
  const usual =
    own ?? (cardTile === undefined ? followed : widenedTo(followed, size, gridOf(scene.layout).centre(cardTile)))
  const camera = ping ? widenedTo(usual, size, ping.at) : usual
  const take = (next: Camera): void => useReceived.setState({ own: keptInSight(next, size, known), ping: null })
  const pingAt = ping && toScreen(camera, size, ping.at)
  return (
    <main className="player-screen-page">
      <div
        className="player-screen-map"
        style={{ width: size.width }}
        role="img"
        aria-label={`The players’ map of ${scene.title}`}
        data-camera={`${camera.x} ${camera.y} ${camera.zoom}`}
        onDoubleClick={toggleFullScreen}
        onPointerMove={({ buttons, movementX, movementY }) => {
          if (buttons) take(pannedBy(camera, -movementX, -movementY))
        }}
        onWheel={({ clientX: x, clientY: y, deltaY }) =>
          take(zoomedAbout(camera, toWorld(camera, size, { x, y }), Math.exp(-deltaY * 0.002)))
        }
      >
        <MapCanvas scene={scene} look={lookHere} camera={camera} marks={marks} loadImage={loadSentImage} />
      </div>
      <header className="player-screen-title" style={{ maxWidth: Math.min(windowSize.width / 2, size.width - 32) }}>
        <h1>{scene.title}</h1>
        <p>{caption}</p>
      </header>
      {pingAt && (
        <div
          key={ping.count}
          className="player-screen-ping"
          role="img"
          aria-label="The GM points here"
          style={{ left: pingAt.x, top: pingAt.y }}
          onAnimationEnd={() => useReceived.setState({ ping: null })}
        />
      )}
      {exhibit && <ExhibitView exhibit={exhibit} size={windowSize} />}
      <div className="player-screen-buttons">
        <button className="button" onClick={() => take(whole)}>
          <Maximize aria-hidden />
          Fit
        </button>
        <button className="button" onClick={toggleFullScreen}>
          <Expand aria-hidden />
          Full screen
        </button>
      </div>
    </main>
  )
}

export function PlayerScreenPage(): ReactElement {
  const view = useReceived((state) => state.view)
  if (view) return <ScreenMap view={view} />
  return (
    <main className="player-screen-page">
      <h1 className="player-screen-waiting">Waiting for the GM</h1>
    </main>
  )
}
