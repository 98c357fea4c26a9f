import { ProtocolError } from "../../protocol/errors.ts";
import { MASK } from "../../protocol/setup.ts";
import { isObject, objectIn } from "../../storage/read-json.ts";
import { followsSecretFlag, maskSecrets, SECRET_NAME } from "../../storage/secrets.ts";

const ONLY_A_VARIABLE = /^(Bearer )?\$(\{\w+\}|[A-Z_][A-Z\d_]*)$/;

/** A server's entry for a window. Every value of `env` and `headers` counts as a secret. */
export function masked(value: unknown, isSecret = false): unknown {
  if (typeof value === "string") return isSecret && !ONLY_A_VARIABLE.test(value) ? MASK : maskSecrets(value);
  if (Array.isArray(value)) return value.map((item, index) => masked(item, followsSecretFlag(value, index)));
  if (!isObject(value)) return value;
  const hides = (name: string): boolean => isSecret || name === "env" || name === "headers" || SECRET_NAME.test(name);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, masked(inner, hides(name))]));
}

/** Puts back what `masked` hid. `shown` is what it made of `stored`. */
export function unmasked(edited: unknown, stored: unknown, shown = masked(stored)): unknown {
  if (typeof edited === "string" && edited.includes(MASK)) {
    if (edited === shown) return stored;
    throw new ProtocolError(
      "bad_request",
      `A hidden value was changed or moved. Type it in full, in place of ${MASK}.`,
    );
  }
  if (Array.isArray(edited)) {
    const [originals, masks] = [stored, shown].map((list) => (Array.isArray(list) ? list : [])) as [
      unknown[],
      unknown[],
    ];
    // Arguments may have been added or removed, so a mask is known by the flag before it.
    return edited.map((item, at) => {
      const index = masks.findIndex((mask, i) => mask === item && (item !== MASK || masks[i - 1] === edited[at - 1]));
      return unmasked(item, originals[index], masks[index] ?? null);
    });
  }
  if (!isObject(edited)) return edited;
  return Object.fromEntries(
    Object.entries(edited).map(([name, inner]) => [
      name,
      unmasked(inner, objectIn(stored)[name], objectIn(shown)[name] ?? null),
    ]),
  );
}
