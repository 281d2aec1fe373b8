export async function loadImage(hash: string): Promise<Blob> {
  return (await fetch(`api/images/${hash}`)).blob()
}
