export function startLibrary(): void {}
