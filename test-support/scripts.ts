// Scripts for the scripted model.

export const echo = ({ prompt }) => ({ text: `You said: ${prompt}` });

/** A script that makes one tool call and then repeats its result. */
export const calling =
  (name, input) =>
  ({ toolResults }) =>
    toolResults.length > 0 ? { text: toolResults[0] } : { toolCalls: [{ name, arguments: input }] };

/** A reply that stops after its first words until `release` is called. */
export function heldReply(first = "So far", rest = " and the rest.") {
  const { promise, resolve: release } = Promise.withResolvers<void>();
  async function* text() {
    yield first;
    await promise;
    yield rest;
  }
  return { release, script: () => ({ text: text() }) };
}
