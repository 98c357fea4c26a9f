import { execFile } from "node:child_process";
import { promisify } from "node:util";

const LIMITS = { timeout: 10_000, maxBuffer: 64 * 1024 * 1024, windowsHide: true };

export async function run(program: string, args: string[], env = process.env): Promise<string> {
  return (await promisify(execFile)(program, args, { ...LIMITS, env })).stdout;
}

export const shellQuote = (word: string): string =>
  /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
