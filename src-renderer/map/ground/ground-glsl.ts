import { programOf } from '../gpu/batch'
import { NOISE_PERIOD } from './noise'

// Pointy grids are transposed, so here every grid is lines of tiles that run along y, with alternate lines shifted.
// A texel is a tile's colour, and in alpha four times its kind (1 bare, 2 land, 3 water, 4 rock),
// plus 2 if its symbols are dense, plus 1 if the tile is only seen.
const LOOK_UP = `
uniform sampler2D uTiles;
uniform sampler2D uNoise;
uniform vec4 uExtent;     // the corners of the true map; like vPlace.zw, in world units from the first texel
uniform vec4 uLines;      // pitch, its inverse, twice the shift of odd lines, 1 if transposed
uniform vec4 uDetail;     // pixels in a unit, pixels in a point, grain, opacity of the blank sheet
uniform vec4 uAnchor;     // where the first texel lies in the noise; and in the hatching, and the hatching's frequency
uniform vec3 uMottle;     // the strength of three grains, from the coarsest
uniform vec3 uSheet;
uniform vec3 uInk;
uniform vec3 uCoast;
uniform vec3 uShallows;
uniform vec4 uMargin;
uniform float uFogged;

bool isWithin(vec2 point, vec4 corners) { return point == clamp(point, corners.xy, corners.zw); }
vec2 alongLines(vec2 point) { return uLines.w > 0.5 ? point.yx : point; }
float shiftOf(float line) { return uLines.z * fract(line * 0.5); }
vec4 tileAt(vec2 place) { return texelFetch(uTiles, ivec2(alongLines(place)), 0); }

// The tile's line and place, and the squared distance to its centre.
vec3 nearestIn(float line, vec2 point) {
  float shift = shiftOf(line);
  float place = floor(point.y - shift + 0.5);
  vec2 away = point - vec2(line * uLines.x, place + shift);
  return vec3(line, place, dot(away, away));
}

vec3 nearestTile(vec2 point) {
  float line = floor(point.x * uLines.y);
  vec3 before = nearestIn(line, point), after = nearestIn(line + 1.0, point);
  return before.z < after.z ? before : after;
}
`

const NEIGHBOURS = [-1, 0, 1]
  .map(
    (side) => `
  own = vec2(line + ${side}.0, floor(${side ? 'besideY' : 'ownY'} + 0.5));
  away = vec2(point.x - own.x * uLines.x, ${side ? 'besideY' : 'ownY'} - own.y);
  ${[-1, 0, 1].map((step) => `weigh(own + vec2(0, ${step}), away - vec2(0, ${step}));`).join('\n')}`,
  )
  .join('')

// Land blends no farther than from one line of hexes to the next, so four tiles give its colour.
const PAINT = `
float landWeight(float squaredDistance) {
  float fall = max(0.0, 1.0 - squaredDistance * (1.0 / 0.75));
  return fall * fall;
}

vec2 inNoise(vec2 world) { return (world + uAnchor.xy) / ${NOISE_PERIOD}.0; }
vec4 coarseNoise(vec2 world) { return texture(uNoise, inNoise(world)) - 0.5; }
vec4 fineNoise(vec2 world) { return texture(uNoise, inNoise(world).yx * 4.0) - 0.5; }
vec2 bent(vec2 world, vec4 coarse, vec4 fine) { return world + coarse.xy * 0.55 + fine.xy * 0.09; }
float mottleOf(vec4 coarse, vec4 fine) { return 1.0 + dot(vec3(coarse.z, fine.zw), uMottle); }

float stroke(float pixelsAway, float points) {
  return clamp(points * uDetail.y * 0.5 + 0.5 - abs(pixelsAway), 0.0, 1.0);
}

float isOnlySeen(vec4 tile) { return float(int(tile.a * 255.0 + 0.5) & 1); }
float fadeOf(float shareSeen) { return smoothstep(0.35, 0.65, shareSeen); }

vec3 hatched(vec3 colour, vec2 world, float faded) {
  float hatch = abs(fract((world.x + world.y) * uAnchor.w + uAnchor.z) - 0.5) * uDetail.x / uAnchor.w * 0.707;
  return mix(colour, uInk, 0.13 * faded * stroke(hatch, 0.8));
}
`

// What BLEND gives where all tiles around are known land, in a third of the time.
const INLAND = `
vec4 dry = vec4(0);
float seen = 0.0;

void weigh(vec2 place, vec2 away) {
  vec4 tile = tileAt(place);
  float weight = landWeight(dot(away, away));
  dry += vec4(tile.rgb, 1) * weight;
#ifdef FOGGED
  seen += weight * isOnlySeen(tile);
#endif
}

void weighPairIn(float line, vec2 point) {
  float along = point.y - shiftOf(line), place = floor(along);
  vec2 away = vec2(point.x - line * uLines.x, along - place);
  weigh(vec2(line, place), away);
  weigh(vec2(line, place + 1.0), away - vec2(0, 1));
}

void main() {
  vec4 coarse = coarseNoise(vPlace.zw), fine = fineNoise(vPlace.zw);
  vec2 point = alongLines(bent(vPlace.zw, coarse, fine));
  float line = floor(point.x * uLines.y);
  weighPairIn(line, point);
  weighPairIn(line + 1.0, point);
  vec3 colour = dry.rgb / dry.a;
#ifdef FOGGED
  colour = hatched(colour, vPlace.zw, fadeOf(seen / dry.a));
#endif
  result = vec4(colour * mottleOf(coarse, fine), 1);
}`

const BLEND = `
const float REACH = 1.28 * 1.28;
vec4 dry = vec4(0), wet = vec4(0), rock = vec4(0);  // colours and their weight, which falls faster on land than at sea
float land = 0.0, known = 0.0, seen = 0.0, total = 0.0, closest = 0.0;

void weigh(vec2 place, vec2 away) {
  vec4 tile = tileAt(place);
  vec4 atLeast = step(vec4(3.5, 7.5, 11.5, 15.5) / 255.0, tile.aaaa);
  float isKnown = atLeast.x, isLand = atLeast.y - atLeast.z, isWater = atLeast.z - atLeast.w, isRock = atLeast.w;
#ifdef TILED
  float gentle = max(0.0, 1.0 - (dot(away, away) - closest) * 0.5 * uDetail.x / (1.1 * uDetail.y));
  float steep = gentle;
#else
  float fall = max(0.0, 1.0 - dot(away, away) * (1.0 / REACH));
  float gentle = fall * fall * fall, steep = landWeight(dot(away, away)) + 1e-5 * gentle;
#endif
  dry += vec4(tile.rgb, 1) * (steep * (isKnown - atLeast.z));
  rock += vec4(tile.rgb, 1) * (gentle * isRock);
  wet += vec4(tile.rgb, 1) * (gentle * isWater);
  land += gentle * isLand;
  known += steep * isKnown;
  seen += steep * isOnlySeen(tile);
  total += steep;
}

void main() {
  vec2 world = vPlace.zw;
  vec4 coarse = coarseNoise(world), fine = fineNoise(world);
  float zoom = uDetail.x / uDetail.y;
#ifdef TILED
  vec2 point = alongLines(world);
  closest = nearestTile(point).z;
#else
  vec2 point = alongLines(bent(world, coarse, fine));
#endif
  float line = floor(point.x * uLines.y + 0.5);
  float ownY = point.y - shiftOf(line), besideY = point.y - shiftOf(line + 1.0);
  vec2 own;
  vec2 away;
  ${NEIGHBOURS}

  // Only land against water makes a coast: fog and bare paper count for neither.
  float cover = known / total;
  float wetness = wet.a / max(land + wet.a, 1e-9);
  float rockiness = rock.a / max(land + wet.a + rock.a, 1e-9);
  float faded = fadeOf(seen / max(known, 1e-30));
#ifdef TILED
  vec3 colour = (dry.rgb + wet.rgb + rock.rgb) / max(known, 1e-9);
  float inked = smoothstep(0.0, 0.25, wetness * (1.0 - wetness));
  float wall = smoothstep(0.0, 0.25, rockiness * (1.0 - rockiness));
#else
  float slope = max(length(vec2(dFdx(wetness), dFdy(wetness))), 1e-6);
  float offshore = (wetness - 0.5) / slope;
  float weight = clamp(zoom / 38.0, 0.7, 2.0);
  vec3 water = mix(wet.rgb / max(wet.a, 1e-30), uShallows, 0.9 * (1.0 - smoothstep(0.55, 1.0, wetness)));
  float ripples = 0.36 * stroke((wetness - 0.76) / slope, 0.55 * weight) + 0.22 * stroke((wetness - 0.93) / slope, 0.5 * weight);
  water = mix(water, uCoast, ripples * smoothstep(12.0, 30.0, zoom));
  vec3 earth = dry.rgb / max(dry.a, 1e-30);
  earth *= 1.0 - uDetail.z * vec3(0.05, 0.07, 0.1) * smoothstep(0.1, 0.5, wetness);
  float bare = smoothstep(0.4, 0.6, dry.a / max(known, 1e-30)) * (1.0 - smoothstep(0.0, 0.2, land));
  vec3 colour = mix(earth, water, clamp(offshore + 0.5, 0.0, 1.0) * (1.0 - bare));
  float inked = stroke(offshore, 1.15 * weight) * smoothstep(0.05, 0.25, land + wet.a);
  // Solid rock ends at a wall, which shades the cave beside it.
  float inRock = (rockiness - 0.5) / max(length(vec2(dFdx(rockiness), dFdy(rockiness))), 1e-6);
  float solid = clamp(inRock + 0.5, 0.0, 1.0) * smoothstep(0.0, 0.2, rock.a);
  colour = mix(colour * (1.0 - 0.3 * uDetail.z * rockiness), rock.rgb / max(rock.a, 1e-30), solid);
  inked *= 1.0 - solid;
  float wall = stroke(inRock, 1.7 * weight) * smoothstep(0.05, 0.25, rock.a);
#endif
  colour = mix(colour, uCoast, inked * (0.92 - 0.45 * faded));
  colour = mix(colour, uInk * 0.35, wall * (0.92 - 0.45 * faded));
  colour = hatched(colour, world, faded);

  vec4 sheet = vec4(uSheet, 1.0) * uDetail.w;
#ifndef TILED
  // The edge of what is known is stained, as watercolour dries darker at its rim.
  float rim = smoothstep(0.0, 0.4, cover) * (1.0 - smoothstep(0.4, 0.95, cover)) * uFogged;
  sheet.rgb = mix(sheet.rgb, uInk * sheet.a, 0.2 * rim);
  cover = smoothstep(0.2, mix(0.5, 0.75, uFogged), cover);
#endif
  result = mix(sheet, vec4(colour, 1.0), cover);
  result.rgb = min(result.rgb * mottleOf(coarse, fine), result.a);
  result = isWithin(world, uExtent) ? result : uMargin;
}`

// Among trees and peaks, a dark line alone is lost in the drawing, so there it has a pale one on each side.
const GRID = `
uniform vec4 uGrid;       // opacity of the line, that among dense symbols, that of its pale sides; 1 for hexes
uniform vec4 uRuled;      // the first and last tiles that have a grid
uniform vec3 uLine;
uniform vec3 uPaper;

void main() {
  vec2 point = alongLines(vPlace.zw);
  vec3 tile = nearestTile(point);
  vec2 away = abs(point - vec2(tile.x * uLines.x, tile.y + shiftOf(tile.x)));
  float toEdge = (0.5 - max(away.y, mix(away.x, dot(away, vec2(0.8660254, 0.5)), uGrid.w))) * uDetail.x;
  float isDense = step(0.5, fract((tileAt(tile.xy).a * 255.0 + 0.5) * 0.25));
  float line = clamp(0.45 * uDetail.y + 0.5 - toEdge, 0.0, 1.0) * mix(uGrid.x, uGrid.y, isDense);
  float sides = clamp(1.4 * uDetail.y + 0.5 - toEdge, 0.0, 1.0) * uGrid.z * isDense;
  result = mix(vec4(uPaper, 1) * sides, vec4(uLine, 1), line) * float(isWithin(alongLines(tile.xy), uRuled));
}`

const SHEET = `
void main() {
  result = isWithin(vPlace.zw, uExtent) ? vec4(uSheet, 1) * uDetail.w : uMargin;
}`

const WASH = `
uniform float uTint;
uniform vec3 uWindow;  // the last texel, and the tiles from one texel to the next

void main() {
  vec2 world = vPlace.zw;
  vec2 place = alongLines(nearestTile(alongLines(world)).xy);
  vec4 tile = texelFetch(uTiles, ivec2(clamp(floor(place / uWindow.z), vec2(0), uWindow.xy)), 0);
  float code = floor(tile.a * 255.0 + 0.5);
  float faded = fract(code * 0.5) * 2.0;
  float hatch = abs(fract((world.x + world.y) * uAnchor.w + uAnchor.z) - 0.5) * uDetail.x / uAnchor.w * 0.707;
  result = vec4(tile.rgb, 1) * (uTint * step(8.0, code));
  result = mix(result, vec4(uSheet, 1), 0.36 * faded);
  result = mix(result, vec4(uInk, 1), 0.2 * faded * clamp(0.4 * uDetail.y + 0.5 - hatch, 0.0, 1.0));
  result *= float(isWithin(world, uExtent));
}`

export const GROUND_PROGRAMS = {
  /** Neighbours blend, and outlines are bent by noise. */
  blended: programOf('blended-ground', `${LOOK_UP}${PAINT}${BLEND}`),
  /** The same, far from any coast, wall or fog. */
  inland: programOf('inland-ground', `${LOOK_UP}${PAINT}${INLAND}`),
  /** That again, for the players, who may only have seen some of it. */
  foggedInland: programOf('fogged-inland-ground', `#define FOGGED${LOOK_UP}${PAINT}${INLAND}`),
  /** Colours and coasts keep to tile edges. */
  tiled: programOf('tiled-ground', `#define TILED${LOOK_UP}${PAINT}${BLEND}`),
  /** What lies under a picture. */
  sheet: programOf('sheet', `${LOOK_UP}${SHEET}`),
  /** What lies over a picture: the terrain's tint, and the fading and hatching of tiles that are only seen. */
  wash: programOf('wash', `${LOOK_UP}${WASH}`),
  grid: programOf('grid', `${LOOK_UP}${GRID}`),
}
