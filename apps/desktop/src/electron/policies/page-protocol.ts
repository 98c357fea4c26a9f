import { isAbsolute, join, relative } from "node:path";

export const SCHEME = "pi-workbench";
export const PAGE_URL = `${SCHEME}://app/`;

export const isOurPage = (url: string | undefined): boolean => url?.startsWith(PAGE_URL) ?? false;

/** The file that a URL of ours names, or `undefined` if it names anything outside `root`. */
export function fileFor(url: string, root: string): string | undefined {
  if (!isOurPage(url)) return undefined;
  const { pathname } = new URL(url);
  const file = join(root, pathname === "/" ? "index.html" : pathname);
  const route = relative(root, file);
  return route.startsWith("..") || isAbsolute(route) ? undefined : file;
}

export const opensOutside = (url: string): boolean => /^(https?|mailto):$/.test(URL.parse(url)?.protocol ?? "");

export const isPermitted = (permission: string): boolean =>
  permission === "notifications" || permission === "clipboard-sanitized-write";
