import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { net, protocol, session } from "electron";
import { appFolder } from "../backend/app-folder.ts";
import { PAGE_HEADERS } from "../backend/page-headers.ts";
import { ERROR_URL } from "./policies/error-page.ts";
import { fileFor, isPermitted, PAGE_URL, SCHEME } from "./policies/page-protocol.ts";

/** Before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

async function serveFile(url: string): Promise<Response> {
  const file = fileFor(url, join(appFolder, "dist/window"));
  const found = file && (await net.fetch(pathToFileURL(file).href).catch(() => undefined));
  if (!found) return new Response("Not found", { status: 404 });
  return new Response(found.body, { headers: { ...Object.fromEntries(found.headers), ...PAGE_HEADERS } });
}

export function servePages(errorPage: () => Promise<string>, onRetry: () => void): void {
  protocol.handle(SCHEME, async ({ url }) => {
    if (url === `${PAGE_URL}?retry`) onRetry();
    if (url !== ERROR_URL) return serveFile(url);
    return new Response(await errorPage(), { headers: { "Content-Type": "text/html", ...PAGE_HEADERS } });
  });
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => isPermitted(permission));
  session.defaultSession.setPermissionRequestHandler((_contents, permission, decide) =>
    decide(isPermitted(permission)),
  );
}
