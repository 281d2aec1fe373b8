/** Works a value out once for each object. Parts of a scene never change, so the result cannot go stale. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>()
  return (key) => {
    if (!results.has(key)) results.set(key, work(key))
    return results.get(key)!
  }
}

export function keptIn<Key, Value>(results: Map<Key, Value>, key: Key, work: () => Value): Value {
  if (!results.has(key)) results.set(key, work())
  return results.get(key)!
}

/** As `remembered`, for work that also depends on one of a few other values, such as the grid. */
export function rememberedWith<Key extends object, Other, Value>(
  work: (key: Key, other: Other) => Value,
): (key: Key, other: Other) => Value {
  const resultsFor = remembered<Key, Map<Other, Value>>(() => new Map())
  return (key, other) => keptIn(resultsFor(key), other, () => work(key, other))
}
