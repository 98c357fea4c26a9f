const PI_SDK = "node_modules/@earendil-works/";

/** What each package's source may import from the others. */
const MAY_IMPORT = {
  "session-store": [],
  "runtime-registry": [],
  "git-worktree": [],
  policy: [],
  "agent-host": ["session-store", "runtime-registry", "policy"],
  capabilities: ["git-worktree", "policy"],
  "ui-kit": ["session-store"],
};

const BROWSER_SAFE = [
  "^packages/ui-kit/src/",
  "^packages/session-store/src/entries/",
  "^packages/(policy|runtime-registry|git-worktree|capabilities)/src/types/",
  "^packages/agent-host/src/(protocol|client)/",
  "^apps/desktop/src/(window|shared)/",
];
const BROWSER_SAFE_BUILDS =
  "^packages/(ui-kit/dist/|session-store/dist/entries/|(policy|runtime-registry|git-worktree|capabilities)/dist/types/|agent-host/dist/(protocol|client)/)";

const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) =>
      rule(
        `${name}-imports`,
        { path: `^packages/${name}/src/` },
        { path: "^(packages|apps)/", pathNot: `^packages/(${[name, ...allowed].join("|")})/` },
      ),
    ),
    rule(
      "public-exports-only",
      { path: "^(packages|apps)/([^/]+)/src/" },
      { path: "^(packages|apps)/[^/]+/src/", pathNot: "^$1/$2/" },
    ),
    rule(
      "pi-sdk-only-in-engine-and-policy",
      {
        path: "/src/",
        pathNot:
          "^packages/(agent-host/src/engine|policy/src|runtime-registry/src/extension|capabilities/src/(?!store|types)[^/]+)(/|$)",
      },
      { path: PI_SDK },
    ),
    rule(
      "registry-takes-only-types-from-pi",
      { path: "^packages/runtime-registry/src/" },
      { path: PI_SDK, dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "host-never-loads-the-engine",
      { path: "^(packages/agent-host|apps/desktop)/src/", pathNot: "/src/engine/" },
      { path: "^packages/(agent-host/(src|dist)/engine|policy)/", pathNot: "^packages/policy/dist/(rules|types)/" },
    ),
    rule("browser-safe-has-no-node", { path: BROWSER_SAFE }, { dependencyTypes: ["core"] }),
    rule(
      "browser-safe-stays-so",
      { path: BROWSER_SAFE },
      { path: "^(packages|apps)/", pathNot: [...BROWSER_SAFE, BROWSER_SAFE_BUILDS] },
    ),
    rule(
      "electron-only-in-its-shell",
      { path: "/src/", pathNot: "^apps/desktop/src/electron/" },
      { path: "node_modules/electron/" },
    ),
    rule("no-cycles", { path: "/src/" }, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    rule("no-unresolved", { path: "/src/" }, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules|/dist/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
