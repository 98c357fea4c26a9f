import { mergeConfig } from "vitest/config";
import nodeProject from "../../test-support/node-project.ts";

export default mergeConfig(nodeProject, { test: { name: "gallery" } });
