import type { KeyboardEvent } from "react";

/** Safari ends a composition before it sends the Enter that confirmed it, and marks that only with key code 229. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === 229;
}
