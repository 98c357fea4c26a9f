import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { follow } from "./harness.ts";

export const jsonAt = (path) => JSON.parse(readFileSync(path, "utf8"));

/** The first ready state of a topic that passes the test. */
export const ready = (client, topic = "catalog", params = {}, test = () => true) =>
  follow(client, topic, params).until((state) => {
    if (state.status === "failed") throw new Error(state.message);
    return state.status === "ready" && test(state) && state;
  });

/** A server on loopback. A handler that returns something answers with it, as JSON. */
export async function listen(handle) {
  const server = createServer(async (request, response) => {
    const body = await handle(new URL(request.url, `http://${request.headers.host}`), request, response);
    if (body) response.setHeader("content-type", "application/json").end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

export async function startJob(client, request) {
  const { id } = await client.call("jobs.start", request);
  const jobs = follow(client, "jobs");
  const until = (test) => jobs.until((all) => all.filter((job) => job.id === id).map(test)[0]);
  let answered: string | undefined;
  const question = () => until((job) => job.question?.id !== answered && job.question);
  return {
    id,
    until,
    question,
    ended: () => until((job) => job.status !== "running" && job),
    async answer(answer) {
      answered = (await question()).id;
      await client.call("jobs.answer", { id, questionId: answered, answer });
    },
  };
}
