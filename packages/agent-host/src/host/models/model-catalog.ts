import { basename, join } from "node:path";
import type { EngineConfig } from "../../protocol/engine-table.ts";
import type { Catalog, Diagnostic } from "../../protocol/models.ts";
import { readJson } from "../../storage/read-json.ts";
import type { EnginePool } from "../engines/engine-pool.ts";
import { KeptAnswer } from "../setup/kept-answer.ts";

const SOURCE_FILES = ["auth.json", "models.json", "settings.json"];

export type ModelCatalog = KeptAnswer<Catalog>;

/** The models and accounts. Only an engine can list them, so the last answer is kept for the next first paint. */
export function modelCatalog(config: EngineConfig, pool: EnginePool): ModelCatalog {
  const files = SOURCE_FILES.map((name) => join(config.agentDir, name));
  return new KeptAnswer<Catalog>({
    files,
    async ask() {
      const catalog = await pool.borrow((engine) => engine.call("catalog", config));
      const malformed = files.flatMap((path) => {
        const { problem } = readJson(path);
        return problem ? [{ path, problem }] : [];
      });
      // pi's own word on such a file has no line.
      const others = catalog.diagnostics.filter(
        ({ message }) => !malformed.some(({ path }) => message.includes(basename(path))),
      );
      const errors = malformed.map(({ problem }): Diagnostic => ({ level: "error", message: problem }));
      return { ...catalog, diagnostics: [...errors, ...others] };
    },
    cache: {
      file: join(config.agentDir, "workbench", "cache", "models.json"),
      key: { ...config.options, apiKey: undefined },
      // A key may have been exported since, and the first-run screen should not flash.
      isWorthShowing: ({ models }) => models.length > 0,
    },
  });
}
