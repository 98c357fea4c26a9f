import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { analyseCommand } from "../src/index.ts";
import { useProject } from "./project.ts";

const lines = (text) => text.raw[0].trim().split(/\n\s*/);

async function expectAll(commands, effect, { scope } = useProject()) {
  const others = [];
  for (const command of commands) {
    const analysis = await analyseCommand(command, scope);
    if (analysis.effect !== effect) others.push(`${command} => ${analysis.effect} ${analysis.why}`);
  }
  expect(others).toEqual([]);
}

test("the commands that planning needs are read-only", async () => {
  const commands = lines`
    ls -la && pwd; echo "--- done ---"
    cat a.txt "b.txt" | head -n 5 | tail -1 | wc -l
    cat src/*.ts src/{a,deep/b}.ts *.{txt,json} app/[id]/页面.tsx
    grep -rn "two\|/etc" --include=*.ts . 2>/dev/null || true
    grep -E '^(a|b)$' -A3 a.txt 2>&1 | sort -u | uniq -c | sort -rn -k1,1
    grep /api/users a.txt
    rg -n --glob '!dist' -t ts "foo\(" src
    rg --files | head -50 # a first look
    find . -type f \( -name '*.ts' -o -name "*.js" \) -not -path '*/node_modules/*'
    cd src && cat ../a.txt && cd deep && ls ../..
    cd src; ls
    sed -n '1,20p;40,$p' a.txt
    sed -E -e 's/[0-9]+/N/g' -e 's|^src/||' -e '/^#/d' a.txt
    sed -n '/one/,/two/{p}' a.txt
    git status -sb && git log --oneline -n 10 --format='%h %s' -- src
    git --no-pager diff --stat HEAD~1..HEAD
    git show HEAD:a.txt HEAD@{1} HEAD^
    git -C src blame -L 1,2 a.ts
    git branch -avv; git tag --list 'v*'; git remote -v; git stash list
    LC_ALL=C sort < a.txt | cut -d: -f1 | tr a-z A-Z
    jq -r '.scripts.env' package.json
    [ -f a.txt ] && printf '%s\n' yes
    tree -L 2 -I node_modules; du -sh src; diff -u a.txt b.txt`;
  await expectAll([...commands, "ls \\\n  -la\n\ncat a.txt\n"], "read-only");
});

test("whatever may write or run something is unproven", async () => {
  const commands = lines`
    rm a.txt
    ./ls
    constructor
    ls; touch x
    ls | tee x
    ls > x
    ls >& x
    ls &>> x
    cat <> x
    ls {fd}>/dev/null
    ls &
    (ls)
    ls() { touch x; }; ls
    for f in *; do cat a.txt; done
    echo $(touch x)
    echo "$HOME"
    cat <(touch x)
    cat <<< hi
    cat ~root/x
    ls 'open
    ls &&
    PATH=. ls
    PATH=.; ls
    GIT_EXTERNAL_DIFF=x git diff
    printf -v PATH .
    printf %n PATH
    [ -v 'a[$(touch x)]' ]
    sed -i s/a/b/ a.txt
    sed -ni p a.txt
    sed --in-pl p a.txt
    sed 'w x' a.txt
    sed 's/a/b/w x' a.txt
    sed 's/a/b/e' a.txt
    sed 's/[/]/p/w x/' a.txt
    sed '1r /x' a.txt
    cd odd && sed p *
    sort -o x a.txt
    sort -ro x a.txt
    sort --out=x a.txt
    sort {-o,x} a.txt
    uniq a.txt b.txt
    uniq *.txt
    find . -delete
    find . -exec touch x \;
    find . -fprint x
    find -L .
    grep -R two .
    grep *.md
    diff src odd
    rg --pre sh two
    rg -z two
    tail -f a.txt
    tree -Lo 1 x
    jq -n env
    git -c core.pager=x log
    git diff --output=x
    git log --grep -- --output=x
    git diff --ext-diff
    git grep -Ox two
    git branch new
    git branch --sort --list new
    git branch -D main
    git tag v1
    git stash
    git remote add a b
    git commit
    cd
    cd door/.. && ls`;
  const awkward = [
    "",
    "echo `touch x`",
    "ls\ntouch x",
    "ls # \\\ntouch x",
    "ls\r",
    "cat <<E\nx\nE",
    "ls ".repeat(9000),
  ];
  await expectAll([...commands, ...awkward], "unproven");
});

test("reading outside the project needs approval", async () => {
  const commands = lines`
    cat ../outside/notes.txt
    cat ~/.ssh/id_ed25519
    cat link.md
    cat *.md
    cat d*/x.txt
    cat door/../notes.txt
    cat {a.txt,link.md}
    cat .*/outside/notes.txt
    cat < link.md
    echo ../*
    ls ..
    cd .. && ls
    cd missing; cat ../a.txt
    cd src | true && cat ../a.txt
    true || cd src && cat ../a.txt
    grep -e two link.md
    grep two -- link.md
    rg two ..
    find .. -name x
    git -C .. status
    git diff a.txt ../outside/notes.txt`;
  await expectAll(commands, "needs-approval");
});

test("credential files need approval even inside the project", async () => {
  const { scope, home } = useProject();
  const atHome = { scope: { ...scope, cwd: home } };
  await expectAll(["cat agent/auth.json", "cat agent/*", "grep -r key", "rg key"], "needs-approval", atHome);
  await expectAll(["ls agent", "rg --files", "git status"], "read-only", atHome);
});

test("git needs approval in a repository that reaches beyond the project", async () => {
  const { scope, project } = useProject();
  await expectAll(["git show HEAD:a.txt"], "needs-approval", { scope: { ...scope, cwd: join(project, "src") } });
});

test.each(["core.fsmonitor", "diff.external", "diff.x.textconv", "filter.x.clean"])(
  "git needs approval where the repository sets %s, and finding that out runs nothing",
  async (setting) => {
    const project = useProject();
    project.git("config", setting, "touch ran");
    await expectAll(["git status", "git diff"], "needs-approval", project);
    expect(existsSync(join(project.project, "ran"))).toBe(false);
  },
);

test("git status needs approval where a hook or a submodule would run a program", async () => {
  const [hooked, nested] = [useProject(), useProject()];
  chmodSync(hooked.write("project/.git/hooks/post-index-change", "#!/bin/sh\n"), 0o755);
  await expectAll(["git status"], "needs-approval", hooked);
  nested.git("clone", "-q", ".", "sub");
  nested.git("add", "sub");
  await expectAll(["git status"], "read-only", nested);
  nested.git("-C", "sub", "config", "core.fsmonitor", "touch ran");
  await expectAll(["git status"], "needs-approval", nested);
});

const bash = (command, { project, env }) =>
  spawnSync("bash", ["-c", command], { cwd: project, env, encoding: "utf8", input: "", timeout: 5000 });

test("commands judged read-only change nothing and show nothing private, in real bash", async () => {
  const sandbox = useProject();
  // git may refresh its index, which is a cache.
  const state = (folder = sandbox.home) =>
    readdirSync(folder).flatMap((name) => {
      const path = join(folder, name);
      const stats = lstatSync(path);
      if (stats.isDirectory()) return [path, ...state(path)];
      return path.endsWith(".git/index") ? [] : `${path} ${stats.size} ${stats.mtimeMs}`;
    });
  const oneOf = (text) => fc.constantFrom(...text.split(/,\s+/));
  const program =
    oneOf(`cat, ls, sort, uniq, sed, sed -n p, grep two, grep -r, rg two, find, find . -name, head, cd, echo, diff,
    git log, git diff, git branch, git tag, git stash, git status, tee, touch`);
  const word =
    oneOf(`a.txt, b.txt, src, ., new, two, p, -n, -r, -l, --, -e, *.txt, *, */*, link.md, door, door/.., .., ../a.txt,
    -o, -i, -R, -delete, --output=new, 'w new', >new, 2>/dev/null, <link.md, $(touch new), {a,b}.txt, #, \\;`);
  const simple = fc.tuple(program, fc.array(word, { maxLength: 3 })).map(([name, words]) => [name, ...words].join(" "));
  const joined = fc
    .tuple(simple, fc.constantFrom(" && ", " || ", "; ", " | ", "\n"), simple)
    .map((parts) => parts.join(""));

  const before = state();
  let ran = 0;
  const property = fc.asyncProperty(fc.oneof(simple, joined), async (command) => {
    if ((await analyseCommand(command, sandbox.scope)).effect !== "read-only") return;
    ran++;
    expect(bash(command, sandbox).stdout).not.toContain("PRIVATE");
    expect(state()).toEqual(before);
  });
  await fc.assert(property, { seed: 4, numRuns: 1000, endOnFailure: true });
  expect(ran).toBeGreaterThan(100);
});

test("the words that are judged are the words that bash passes", async () => {
  const sandbox = useProject();
  const scrap = fc.constantFrom(..."ab '\"\\{}$,.#=:~!;\n/-@é", "''", '""', "{a,b}", "\\\n", "..");
  let compared = 0;
  const property = fc.asyncProperty(fc.array(scrap, { maxLength: 8 }), async (scraps) => {
    const command = `printf '<%s>' x ${scraps.join("")}`;
    const { steps } = await analyseCommand(command, sandbox.scope);
    if (steps.length !== 1) return;
    compared++;
    const expected = steps[0].args.slice(1).map(({ value }) => `<${value}>`);
    const { stdout, stderr } = bash(command, { ...sandbox, env: process.env });
    expect({ command, stdout, stderr }).toEqual({ command, stdout: expected.join(""), stderr: "" });
  });
  await fc.assert(property, { seed: 4, numRuns: 600 });
  expect(compared).toBeGreaterThan(100);
});
