import { onTestFinished } from "vitest";
import { createSandbox } from "./sandbox.ts";

export function useSandbox() {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.remove());
  return sandbox;
}
