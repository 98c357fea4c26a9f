import { once } from "node:events";
import { globSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { pack } from "tar-stream";

const store = join(import.meta.dirname, "../../node_modules/.pnpm");

/** A shrinkwrap has the checksums of the published tarballs, which these are not. Source maps only take time. */
const LEFT_OUT = /^(npm-shrinkwrap\.json$|node_modules\b)|\.map$/;

function tarballOf(folder: string) {
  const archive = pack();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (LEFT_OUT.test(name)) continue;
    const file = statSync(join(folder, name));
    const header = { name: `package/${name.replaceAll("\\", "/")}`, mode: file.mode };
    if (file.isFile()) archive.entry(header, readFileSync(join(folder, name)));
  }
  archive.finalize();
  return archive;
}

/** An npm registry on loopback that has the third-party packages installed in this checkout, and nothing else. */
export async function startRegistry() {
  const folders = new Map<string, string>();
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.slice(1));
    const folder = folders.get(path);
    if (folder) return tarballOf(folder).pipe(response);
    const versions = {};
    for (const file of globSync(`${path.replace("/", "+")}@*/node_modules/${path}/package.json`, { cwd: store })) {
      const manifest = JSON.parse(readFileSync(join(store, file), "utf8"));
      const tarball = `${path}/-/${manifest.version}.tgz`;
      folders.set(tarball, dirname(join(store, file)));
      versions[manifest.version] = { ...manifest, dist: { tarball: url + tarball } };
    }
    response.writeHead(Object.keys(versions).length > 0 ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify({ name: path, versions, "dist-tags": {} }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
}
