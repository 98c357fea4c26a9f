import type { AgentSession, ExtensionFactory, ToolInfo } from "@earendil-works/pi-coding-agent";
import { PLAN_TOOL } from "@pi-workbench/policy";
import { PRESET_ENTRY_TYPE, presetIn, type ToolPreset } from "../../protocol/agent.ts";
import type { EngineOptions } from "../../protocol/engine-options.ts";
import type { EngineContext } from "./engine-session.ts";

const PI_DEFAULT_TOOLS = ["read", "bash", "edit", "write"];
const READ_ONLY_TOOLS = ["read", "grep", "find", "ls"];

const isPis = ({ sourceInfo: { source }, name }: ToolInfo): boolean =>
  (source === "builtin" || source === "sdk") && !name.startsWith("mcp__");

/** pi's own choice is private, and a resumed session starts with the tools that it last had instead. */
function isOnByDefault(session: AgentSession, tool: ToolInfo, { tools = [], noTools }: EngineOptions): boolean {
  const { name } = tool;
  if (tools.includes(`-${name}`)) return false;
  if (tools.includes(`+${name}`) || tools.some((pattern) => !/^[+-]/.test(pattern))) return true;
  if (!noTools && (session.settingsManager.getDefaultTools() ?? PI_DEFAULT_TOOLS).includes(name)) return true;
  return !isPis(tool) && session.getToolDefinition(name)?.defaultActive !== false;
}

/** Which tools the model is offered. The choice is an entry of the branch. */
export class ToolPresets {
  readonly #options: EngineOptions;
  readonly #feed: EngineContext["feed"];
  #session: AgentSession | undefined;
  #preset: ToolPreset = "default";

  constructor(options: EngineOptions, { feed }: EngineContext) {
    this.#options = options;
    this.#feed = feed;
  }

  get current(): ToolPreset {
    return this.#preset;
  }

  readonly extension: ExtensionFactory = (pi) => {
    pi.on("session_tree", () => this.#session && this.follow(this.#session));
    // A reload, or an MCP server that connects late, switches tools on.
    pi.on("before_agent_start", () => {
      if (this.#session && this.#preset !== "default") this.#apply(this.#session);
    });
  };

  set(session: AgentSession, preset: ToolPreset): void {
    if (preset === this.#preset) return;
    session.sessionManager.appendCustomEntry(PRESET_ENTRY_TYPE, { preset });
    this.follow(session);
  }

  /** Takes the preset from the session's branch. */
  follow(session: AgentSession): void {
    const branch = session.sessionManager.getBranch();
    const index = branch.findLastIndex(presetIn);
    const entry = branch[index];
    this.#session = session;
    this.#preset = (entry && presetIn(entry)) ?? "default";
    // Once a run has recorded the default tools, pi restores them, with any that were loaded since.
    const restoredByPi = this.#preset === "default" && branch.slice(index + 1).some(({ type }) => type === "message");
    if (entry && !restoredByPi) this.#apply(session);
    this.#feed.emit({ type: "set", fields: { toolPreset: this.#preset } });
  }

  #apply(session: AgentSession): void {
    const includes: Record<ToolPreset, (tool: ToolInfo) => boolean> = {
      default: (tool) => isOnByDefault(session, tool, this.#options),
      readOnly: (tool) => isPis(tool) && READ_ONLY_TOOLS.includes(tool.name),
      all: ({ name }) => name !== "powershell" || process.platform === "win32",
      none: () => false,
    };
    const active = session.getActiveToolNames();
    const offered = session
      .getAllTools()
      .filter(({ name, exposure }) => exposure === "direct" || exposure === "model-only" || active.includes(name))
      .filter((tool) => (tool.name === PLAN_TOOL ? active.includes(PLAN_TOOL) : includes[this.#preset](tool)));
    session.setActiveToolsByName(offered.map(({ name }) => name));
  }
}
