import { createContext, type ReactElement, type ReactNode, useContext } from "react";

/** Provide a function, and file paths in Markdown become buttons that call it. */
export const OpenPathContext = createContext<((path: string) => void) | undefined>(undefined);

const FILE_PATH = /^(?:[a-z]:)?[\p{L}\d_.~@/\\[\]-]*[\p{L}\d_\]-]\.[a-z][a-z\d]{0,7}(?::\d+(?:[:-]\d+)?)?$/iu;
const COMMON_EXTENSION =
  /\.([cm]?[jt]sx?|json|md|py|rs|go|rb|java|kt|swift|cs|cpp|[ch]|css|html|ya?ml|toml|sh|sql|txt|png|jpg)(:[\d:-]+)?$/i;

/** `a.b` is more often a property than a file, so a bare name must have a common extension. */
export function looksLikePath(text: string): boolean {
  return text.length < 300 && FILE_PATH.test(text) && (/[\\/]/.test(text) || COMMON_EXTENSION.test(text));
}

export function OpenPath({ path, children }: { path: string; children: ReactNode }): ReactElement {
  const open = useContext(OpenPathContext);
  if (!open) return <span title={path}>{children}</span>;
  return (
    <button type="button" className="pw-path-link" title={path} onClick={() => open(path)}>
      {children}
    </button>
  );
}
