import type { ReactElement } from "react";

/** When space is short the folder gives way, never the file's name. */
export function PathLabel({ path }: { path: string }): ReactElement {
  const split = Math.max(path.lastIndexOf("/", path.length - 2), path.lastIndexOf("\\", path.length - 2), 0);
  return (
    <span className="pw-path" title={path}>
      <span className="pw-truncate">{path.slice(0, split)}</span>
      <span className="pw-truncate">{path.slice(split)}</span>
    </span>
  );
}
