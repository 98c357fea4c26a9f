import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

const staged = join(import.meta.dirname, "../../release/app");
const { devDependencies } = JSON.parse(readFileSync(join(import.meta.dirname, "package.json"), "utf8"));
const [owner, repo] = process.env.GITHUB_REPOSITORY?.split("/") ?? [];

export default {
  // The same id is set in src/electron/main.ts.
  appId: "dev.pi-workbench.app",
  productName: "Pi Workbench",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: electron-builder fills these in
  artifactName: "pi-workbench-${version}-${os}-${arch}.${ext}",
  electronVersion: devDependencies.electron,
  directories: { app: staged, output: join(staged, "../installers") },
  icon: join(staged, "resources/icon.png"),
  extraMetadata: {
    name: "pi-workbench",
    homepage: repo ? `https://github.com/${owner}/${repo}` : "https://www.npmjs.com/package/pi-workbench",
  },
  // pi loads TypeScript extensions, WebAssembly and addons from real files, and ripgrep is run from one.
  asar: false,
  // electron-builder would pick among the dependencies and their files. The staged ones are copied as they were tested.
  beforeBuild: () => false,
  afterPack({ appOutDir, packager }) {
    const modules = join(packager.getResourcesDir(appOutDir), "app/node_modules");
    cpSync(join(staged, "node_modules"), modules, { recursive: true });
  },
  publish: repo ? { provider: "github", owner, repo } : null,
  win: { target: "nsis" },
  mac: {
    target: ["dmg", "zip"].map((target) => ({ target, arch: "universal" })),
    category: "public.app-category.developer-tools",
    // Both halves carry the native packages of both processors, and each loads its own.
    x64ArchFiles: "**/node_modules/**",
    mergeASARs: false,
  },
  linux: {
    target: ["deb", "AppImage"],
    category: "Development",
    executableName: "pi-workbench-desktop",
    maintainer: "The Pi Workbench maintainers",
    syncDesktopName: true,
  },
};
