import { fauxAssistantMessage, fauxProvider, fauxToolCall } from "@earendil-works/pi-ai";
import {
  createAgentSessionFromServices,
  createAgentSessionServices,
  createCodemodeExtension,
  createMcpExtension,
  SessionManager,
} from "@earendil-works/pi-coding-agent";
import { onTestFinished } from "vitest";
import { createApprovalGate } from "../src/index.ts";
import { useProject } from "./project.ts";

/** A real pi session behind the gate. Questions get `state.answer`, which by default never comes. */
export async function gatedSession({ mode = "ask", extensions = [], tools = undefined, ...options } = {}) {
  const sandbox = useProject();
  const { project: cwd, agentDir } = sandbox;
  const state = { mode, answer: () => new Promise(() => {}) };
  const questions = [];
  const requests = [];
  const gate = createApprovalGate({
    agentDir,
    mode: mode ? () => state.mode : undefined,
    async ask(request, signal) {
      questions.push({ ...request, signal });
      return state.answer(request);
    },
    ...options,
  });
  const builtins = Object.entries({ codemode: createCodemodeExtension(), mcp: createMcpExtension() });
  const extensionFactories = [
    ...builtins.map(([name, factory]) => ({ name, factory, builtin: true })),
    ...extensions,
    gate,
  ];
  const services = await createAgentSessionServices({ cwd, agentDir, resourceLoaderOptions: { extensionFactories } });
  const faux = fauxProvider();
  services.modelRuntime.registerNativeProvider(faux.provider);
  const sessionManager = SessionManager.inMemory(cwd);
  const { session } = await createAgentSessionFromServices({ services, sessionManager, model: faux.getModel(), tools });
  await session.bindExtensions({ onError: ({ error }) => Promise.reject(new Error(error)) });
  onTestFinished(async () => {
    await session.extensionRunner.emit({ type: "session_shutdown", reason: "quit" });
    session.dispose();
  });

  /** Has the model make these `[name, input]` calls in one reply, and gives their results. */
  async function run(...calls) {
    const replies = [calls.map(([name, input]) => fauxToolCall(name, input)), "Done."];
    faux.setResponses(
      replies.map((content) => (context) => {
        requests.push(JSON.stringify(context));
        return fauxAssistantMessage(content);
      }),
    );
    const start = session.messages.length;
    await session.prompt("Go.");
    const results = session.messages.slice(start).filter(({ role }) => role === "toolResult");
    return results.map((result) => ({ ...result, text: result.content.map(({ text }) => text).join("") }));
  }

  function setMode(mode) {
    state.mode = mode;
    gate.modeChanged();
  }

  return { ...sandbox, session, state, questions, requests, run, setMode };
}
