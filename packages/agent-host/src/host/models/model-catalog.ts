import { createHash } from "node:crypto";
import { mkdir, readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { EngineConfig } from "../../protocol/engine-table.ts";
import { messageOf } from "../../protocol/errors.ts";
import { Feed } from "../../protocol/feed.ts";
import { type Catalog, type CatalogState, catalogFolding } from "../../protocol/models.ts";
import type { EnginePool } from "../engines/engine-pool.ts";

const CACHE_VERSION = 1;
const SOURCE_FILES = ["auth.json", "models.json", "settings.json"];

/** The models on offer. Only an engine can list them, so the last answer is kept for the next first paint. */
export class ModelCatalog extends Feed<CatalogState, CatalogState> {
  readonly #config: EngineConfig;
  readonly #pool: EnginePool;
  readonly #cacheFile: string;
  #loaded: Promise<void> | undefined;
  #latest: Promise<void> = Promise.resolve();
  /** The state of pi's files when an engine of this host last answered. */
  #confirmedFor: string | undefined;

  constructor(config: EngineConfig, pool: EnginePool) {
    super(catalogFolding, { status: "loading" });
    this.#config = config;
    this.#pool = pool;
    this.#cacheFile = join(config.agentDir, "workbench", "cache", "models.json");
  }

  load(): Promise<void> {
    this.#loaded ??= this.#readCache();
    return this.#loaded;
  }

  /** Asks an engine, unless one has answered since pi's files last changed; `forced` asks a spare even then. Never rejects. */
  refresh({ forced = false } = {}): Promise<void> {
    this.#latest = this.#latest.then(async () => {
      const stamp = await this.#stamp();
      if (!(forced && this.#pool.hasSpare) && this.#confirmedFor === stamp) return;
      try {
        const catalog = await this.#pool.borrow((engine) => engine.call("catalog", this.#config));
        this.#confirmedFor = await this.#stamp();
        this.emit({ status: "ready", ...catalog });
        await this.#writeCache(catalog).catch(() => {});
      } catch (error) {
        this.emit({ status: "failed", message: messageOf(error) });
      }
    });
    return this.#latest;
  }

  /** Resolves once nothing is being written. */
  settled(): Promise<void> {
    return this.#latest;
  }

  async #stamp(): Promise<string> {
    const { agentDir, options } = this.#config;
    const stats = await Promise.all(SOURCE_FILES.map((name) => stat(join(agentDir, name)).catch(() => undefined)));
    const inputs = [CACHE_VERSION, { ...options, apiKey: undefined }, stats.map((file) => [file?.mtimeMs, file?.size])];
    return createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
  }

  async #readCache(): Promise<void> {
    const cached: { stamp?: string; catalog?: Catalog } | undefined = await readFile(this.#cacheFile, "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
    const current =
      cached?.stamp === (await this.#stamp()) && cached.catalog?.models?.length ? cached.catalog : undefined;
    if (!current) void this.refresh();
    else if (this.state.status === "loading") this.emit({ status: "ready", ...current });
  }

  async #writeCache(catalog: Catalog): Promise<void> {
    await mkdir(dirname(this.#cacheFile), { recursive: true });
    await writeFileAtomic(this.#cacheFile, JSON.stringify({ stamp: this.#confirmedFor, catalog }), { mode: 0o600 });
  }
}
