import {
  type AgentSession,
  type AgentSessionEvent,
  ToolExecutionComponent,
  type ToolRenderers,
} from "@earendil-works/pi-coding-agent";
import type { TUI } from "@earendil-works/pi-tui";
import { regardless } from "./screen.ts";

const MAX_ROWS = 200;
const MAX_REVISIONS = 50;

/** The window has its own way to show pi's tools and MCP's, so only the user's extensions count. */
function extensionRenderers(session: AgentSession, name: string): ToolRenderers | undefined {
  const extensions = session.resourceLoader
    .getExtensions()
    .extensions.filter(({ sourceInfo }) => sourceInfo.source !== "builtin");
  const resolvers = extensions.flatMap(({ toolRenderers = [] }) => toolRenderers);
  const registered = extensions.some(({ tools }) => tools.has(name)) ? session.getToolDefinition(name) : undefined;
  const resolve = (index: number): ToolRenderers | undefined =>
    index < resolvers.length ? resolvers[index]?.(name, () => resolve(index + 1)) : registered;
  const renderers = resolve(0);
  return renderers?.renderCall || renderers?.renderResult ? renderers : undefined;
}

function dropOldest(map: Map<string, unknown>, limit: number): void {
  const [oldest] = map.keys();
  if (oldest !== undefined && map.size > limit) map.delete(oldest);
}

/** pi's own row for each tool call that an extension draws, which keeps the renderer's state between frames. */
export class ToolRows {
  readonly #session: AgentSession;
  readonly #onChange: () => void;
  readonly #rows = new Map<string, ToolExecutionComponent>();
  readonly #revisions = new Map<string, number>();
  #changes = 0;
  #drawing = false;

  constructor(session: AgentSession, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
  }

  get revisions(): Record<string, number> {
    return Object.fromEntries(this.#revisions);
  }

  follow(event: AgentSessionEvent): void {
    if (!("toolCallId" in event)) return;
    const id = event.toolCallId;
    regardless(() => {
      if (event.type === "tool_execution_start") this.#create(id, event.toolName, event.args)?.markExecutionStarted();
      const row = this.#rows.get(id);
      if (event.type === "tool_execution_update") row?.updateResult({ ...event.partialResult, isError: false }, true);
      if (event.type === "tool_execution_end")
        row?.updateResult({ ...event.result, isError: event.isError, durationMs: event.durationMs });
    });
    if (this.#rows.has(id)) this.#changed(id);
  }

  draw(id: string, columns: number, expanded: boolean): readonly string[] | undefined {
    // A renderer that invalidates itself as it draws would otherwise be asked again for ever.
    this.#drawing = true;
    try {
      const row = this.#rows.get(id) ?? this.#restore(id);
      row?.setExpanded(expanded);
      return row?.render(columns);
    } finally {
      this.#drawing = false;
    }
  }

  #restore(id: string): ToolExecutionComponent | undefined {
    let result: Parameters<ToolExecutionComponent["updateResult"]>[0] | undefined;
    for (const entry of this.#session.sessionManager.getBranch().toReversed()) {
      if (entry.type !== "message") continue;
      const { message } = entry;
      if (message.role === "toolResult" && message.toolCallId === id) result = message;
      if (message.role !== "assistant") continue;
      const call = message.content.find((block) => block.type === "toolCall" && block.id === id);
      if (call?.type !== "toolCall") continue;
      const row = this.#create(id, call.name, call.arguments);
      if (result) row?.updateResult(result);
      return row;
    }
    return undefined;
  }

  #create(id: string, name: string, args: unknown): ToolExecutionComponent | undefined {
    this.#rows.delete(id);
    const renderers = extensionRenderers(this.#session, name);
    if (!renderers) return undefined;
    const row = new ToolExecutionComponent(
      name,
      id,
      args,
      { showImages: false, outputPad: 0 },
      // "self" leaves out the terminal's coloured box.
      { renderCall: renderers.renderCall, renderResult: renderers.renderResult, renderShell: "self" },
      { requestRender: () => this.#changed(id) } as TUI,
      this.#session.sessionManager.getCwd(),
    );
    row.setArgsComplete();
    this.#rows.set(id, row);
    dropOldest(this.#rows, MAX_ROWS);
    return row;
  }

  #changed(id: string): void {
    if (this.#drawing) return;
    this.#revisions.delete(id);
    this.#revisions.set(id, ++this.#changes);
    dropOldest(this.#revisions, MAX_REVISIONS);
    this.#onChange();
  }
}
