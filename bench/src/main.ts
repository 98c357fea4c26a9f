import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { subagentsSuite, workflowsSuite } from "./agents/suite.ts";
import { corpusOf } from "./corpus/corpus.ts";
import { gitSuite } from "./git/suite.ts";
import { registrySuite } from "./registry/suite.ts";
import { remoteSuite } from "./remote/suite.ts";
import { enduranceSuite, scaleSuite } from "./scale/suite.ts";
import { settingsSuite } from "./settings/suite.ts";
import { storeSuite } from "./store/suite.ts";
import { windowSuite } from "./window/suite.ts";
import { workSuite } from "./work/suite.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "no-peer": { type: "boolean" },
    sessions: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: "5" },
  },
});
const suites = {
  subagents: subagentsSuite,
  workflows: workflowsSuite,
  store: storeSuite,
  window: windowSuite,
  registry: registrySuite,
  git: gitSuite,
  settings: settingsSuite,
  work: workSuite,
  remote: remoteSuite,
  scale: scaleSuite,
  endurance: enduranceSuite,
};

const corpus = corpusOf(Number(values.sessions), Number(values.seed));
console.log(
  `${corpus.sessions} sessions, ${Math.round(corpus.bytes / 1e6)} MB. ${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}.`,
);
for (const [name, suite] of Object.entries(suites)) {
  if (positionals.length === 0 || positionals.includes(name))
    await suite(corpus, Number(values.runs), !values["no-peer"]);
}
