import type { Options } from "tsup";

export const library: Options = {
  format: "esm",
  target: "node22",
  clean: true,
  sourcemap: true,
  silent: true,
  // tsup's own declaration build does not run on TypeScript 7; each package calls tsc after it.
  dts: false,
  // `node:sqlite` has no unprefixed name.
  removeNodeProtocol: false,
};
