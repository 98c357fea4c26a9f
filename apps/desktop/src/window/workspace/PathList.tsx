import type { ReactElement } from "react";

const MAX_LISTED = 12;

export function PathList({ paths }: { paths: string[] }): ReactElement {
  const more = paths.length - MAX_LISTED;
  return (
    <span className="app-paths">{[...paths.slice(0, MAX_LISTED), ...(more > 0 ? [`… +${more}`] : [])].join("\n")}</span>
  );
}
