import type { ReactElement } from "react";

export function ShortcutSheet({ shortcuts }: { shortcuts: { title: string; keys: string }[] }): ReactElement {
  return (
    <dl className="pw-facts pw-shortcuts" tabIndex={0}>
      {shortcuts.map(({ title, keys }) => (
        <div key={keys + title}>
          <dt>{title}</dt>
          <dd>
            <kbd>{keys}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}
