import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { analyseCommand, modeOf, openFullGrants, openRuleStore, recordedMode, ruleText } from "../src/index.ts";
import { admits } from "../src/rules/match.ts";
import { suggestRules } from "../src/rules/suggest.ts";
import { isProjectFile } from "../src/scope/write-scope.ts";
import { useProject } from "./project.ts";

const prefix = (text) => ({ kind: "prefix", words: text.split(" ") });
const action = async (command, scope) => ({
  kind: "command",
  shell: "bash",
  command,
  analysis: await analyseCommand(command, scope),
});

test("a prefix rule admits that command with more arguments, and nothing else", async () => {
  const { scope } = useProject();
  const rules = ["npm test", "cd", "find", "cat", "git log"].map(prefix);
  const good = ["npm test", "npm  'test' -- src/*.ts", "cd src && npm test", "find . -name x | cat", "git log -3"];
  const bad = [
    ...["; rm -rf x", " && rm x", " | sh", "\nrm x", " & rm x", " &", " $(rm x)", " `rm x`", ' "$(rm x)"', " <(rm x)"],
    ...[" > x", " 2>&1", " < a.txt", " <<E\n$(rm x)\nE", " $X", "s", "*", " '"],
  ].map((rest) => `npm test${rest}`);
  bad.push(
    "npm",
    "",
    "X=1 npm test",
    "./npm test",
    "cd .. && npm test",
    "find . -delete",
    "cat link.md",
    "git log --output=x",
  );
  const admitted = [];
  for (const command of [...good, ...bad]) if (admits(rules, await action(command, scope))) admitted.push(command);
  expect(admitted).toEqual(good);
});

test("suggested rules are narrow, and admit the command they were made for", async () => {
  const { scope } = useProject();
  const expected = {
    "npm test -- --watch=false": ["npm test …"],
    "cd src && npm run build 2>&1 | tail -5": ["cd …", "npm run build … 2>&1", "tail …"],
    "CI=1 npx vitest run; CI=1 npx vitest": ["CI=1 npx vitest …"],
    "python3 -m pytest -x": ["python3 -m pytest …"],
    "git commit -m 'a; b'": ["git commit …"],
    "git status -s": ["git status …"],
  };
  const exact =
    `rm x,/bin/rm x,sudo npm test,bash -c ls,python3.12 run,env ls,npx rm x,npm exec -- x,npm run,npm,git push,
    git -c a=b commit,git branch -D x,npm test && rm x,npm test > x,echo $(date),cat link.md,sed -i p a.txt`.split(
      /,\s*/,
    );
  for (const [command, texts] of [...Object.entries(expected), ...exact.map((command) => [command, [command]])]) {
    const call = await action(command, scope);
    const rules = JSON.parse(JSON.stringify(suggestRules(call)));
    expect(rules.map(ruleText)).toEqual(texts);
    expect(admits(rules, call)).toBe(true);
    expect(admits(rules, await action(`${command}; rm y`, scope))).toBe(false);
  }
  expect(suggestRules(await action("npm test | tail", scope), [prefix("npm test")])).toEqual([prefix("tail")]);
});

test("the files rule covers the project's ordinary files only", async () => {
  const { project, home, agentDir } = useProject();
  symlinkSync(join(home, "outside/new.txt"), join(project, "dangling"));
  symlinkSync(".git", join(project, "alias"));
  linkSync(join(home, "outside/notes.txt"), join(project, "hard"));
  const good = ["a.txt", "new/folder/页面.ts", ".gitignore", ".github/ci.yml", join(project, "b.txt")];
  const bad =
    "../x ~/x .git/config .GIT/x src/.git .pi/settings.json alias/config link.md door/new dangling dangling/x hard";
  const covered = [];
  for (const path of [...good, ...bad.split(" ")]) {
    if (await isProjectFile(path, { cwd: project, agentDir, mustExist: false })) covered.push(path);
  }
  expect(covered).toEqual(good);
  expect(await isProjectFile("agent/workbench/rules/a.json", { cwd: home, agentDir, mustExist: false })).toBe(false);
});

test("stores that write at once lose nothing, and projects stay apart", async () => {
  const { agentDir, project, home } = useSandbox();
  symlinkSync(project, join(home, "alias"));
  const store = openRuleStore({ agentDir });
  await Promise.all(
    Array.from({ length: 20 }, (_, i) =>
      openRuleStore({ agentDir }).add(project, [prefix(`make t${i}`), { kind: "files" }]),
    ),
  );
  await store.add(home, [prefix("make all")]);
  const rules = await store.list(join(home, "alias"));
  expect(rules).toHaveLength(21);
  await store.revoke(rules[0].id);
  expect(await store.list(project)).toEqual(rules.slice(1));
  expect(await store.list()).toHaveLength(21);
  await expect(store.revoke("../../auth")).rejects.toThrow("not a valid id");
});

test.each(["{ torn", '{"version":2}', '{"version":1,"rule":{}}'])(
  "an unreadable rule is kept aside: %s",
  async (text) => {
    const { agentDir, project } = useSandbox();
    const problems = [];
    const store = openRuleStore({ agentDir, onProblem: (problem) => problems.push(problem) });
    await store.add(project, [{ kind: "files" }]);
    const folder = join(agentDir, "workbench/rules");
    writeFileSync(join(folder, readdirSync(folder)[0]), text);
    await store.add(project, [{ kind: "files" }]);
    expect(await store.list(project)).toHaveLength(1);
    expect(problems.map(({ path }) => readFileSync(path, "utf8"))).toEqual([text]);
  },
);

test("a branch has its last mode, and Full only with a grant for that very file", async () => {
  const { agentDir, home } = useSandbox();
  const entry = (mode) => ({ type: "custom", customType: "desktop_agent_mode", data: { mode } });
  expect(recordedMode([{ type: "message" }])).toBeUndefined();
  expect(modeOf([], { fullGranted: true })).toBe("ask");
  expect(modeOf([entry("full"), entry("plan"), entry("other")], { fullGranted: true })).toBe("plan");
  expect([false, true].map((fullGranted) => modeOf([entry("full")], { fullGranted }))).toEqual(["ask", "full"]);

  const session = { id: "s1", path: join(home, "s.jsonl") };
  const grants = openFullGrants({ agentDir });
  await openFullGrants({ agentDir }).grant(session);
  expect(await grants.has(session)).toBe(true);
  expect(await grants.has({ ...session, path: join(home, "copy.jsonl") })).toBe(false);
  await grants.revoke(session);
  expect(await grants.has(session)).toBe(false);
});
