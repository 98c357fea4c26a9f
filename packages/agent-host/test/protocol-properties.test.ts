import { setImmediate as nextTurn } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ERROR_CODES, hostTable, PROTOCOL_VERSION, serve } from "../src/protocol/index.ts";

const RUNS = { seed: 7, numRuns: 400 };

/** The real table's schemas, in front of handlers that only note that they were reached. */
function server() {
  const [answers, reached] = [[], []];
  let listener = { message() {} };
  const handlers = Object.fromEntries(
    Object.keys(hostTable).map((name) => [name, (params) => reached.push([name, params]) && { attach: () => null }]),
  );
  const listen = (given) => {
    listener = given;
  };
  void serve({ send: (text) => answers.push(JSON.parse(text)), listen, close() {} }, hostTable, handlers);
  listener.message(JSON.stringify({ type: "hello", version: PROTOCOL_VERSION }));
  async function send(text) {
    answers.length = reached.length = 0;
    listener.message(text);
    await nextTurn();
    return { answers, reached };
  }
  return send;
}

const name = fc.constantFrom(...Object.keys(hostTable), "__proto__", "constructor", "toString", "");
const params = fc.oneof(
  fc.jsonValue(),
  fc.dictionary(fc.constantFrom("session", "cwd", "text", "id", "limit", "__proto__"), fc.jsonValue()),
);
const request = fc.record({ type: fc.constantFrom("call", "subscribe"), id: fc.nat(), name, params });

test("any request gets exactly one answer, and a handler sees only what its schema allows", async () => {
  const send = server();
  await fc.assert(
    fc.asyncProperty(request, async (message) => {
      const { answers, reached } = await send(JSON.stringify(message));
      expect(answers.map(({ id }) => id)).toEqual([message.id]);
      if (reached.length === 0) expect(answers[0].error.code).toBe("bad_request");
      for (const [row, given] of reached) expect(hostTable[row].params.safeParse(given).success).toBe(true);
    }),
    RUNS,
  );
});

test("text that is no request, or is cut anywhere, gets an error and reaches no handler", async () => {
  const send = server();
  const cut = fc
    .tuple(request, fc.nat())
    .map(([message, at]) => JSON.stringify(message).slice(0, at % JSON.stringify(message).length));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string({ unit: "binary" }), fc.json(), cut), async (text) => {
      const { answers, reached } = await send(text);
      expect(reached).toEqual([]);
      expect(ERROR_CODES).toContain(answers[0].error.code);
    }),
    RUNS,
  );
});

test("nesting past the limit is refused by name, however deep, and brackets in text don't count", async () => {
  const send = server();
  const call = (value) =>
    `{"type":"call","id":1,"name":"piSettings.set","params":{"name":"cacheWarming","value":${value}}}`;
  for (const depth of [100, 1_000_000]) {
    const { answers } = await send(call("[".repeat(depth) + "]".repeat(depth)));
    expect(answers).toMatchObject([
      { id: 1, error: { code: "too_large", message: expect.stringContaining("64 levels") } },
    ]);
  }
  expect((await send(call(JSON.stringify('\\"[{'.repeat(100_000))))).reached).toHaveLength(1);
});
