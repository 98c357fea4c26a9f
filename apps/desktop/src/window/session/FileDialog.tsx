import { Banner, CodeBlock, Dialog, languageOf } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { useCall } from "../connection/use-call.ts";
import { closeDialog } from "../shell/overlays.tsx";

const LINE_HEIGHT = 20;

/** `path` may end in a line number, as in `src/app.ts:42`. */
export function FileDialog({ session, path: named }: { session: string; path: string }): ReactElement {
  const [, path = named, line = "1"] = /^(.*?):(\d+)(?:[:-]\d+)?$/.exec(named) ?? [];
  const { value, error } = useCall("files.read", { session, path });
  return (
    <Dialog wide title={named} onClose={closeDialog}>
      {error && <Banner level="error">{error}</Banner>}
      {value && (
        <div className="app-preview" tabIndex={0} ref={(box) => box?.scrollTo(0, (Number(line) - 1) * LINE_HEIGHT)}>
          {value.kind === "image" ? (
            <img src={value.url} alt={path} />
          ) : (
            <CodeBlock code={value.text} language={languageOf(path)} />
          )}
        </div>
      )}
    </Dialog>
  );
}
