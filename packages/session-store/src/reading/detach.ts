/** V8 keeps a whole string alive for as long as a slice of it is, so a slice that is kept must be a copy. */
export function detach(slice: string): string {
  return Buffer.from(slice).toString();
}
