import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";

// React runs no error boundary on a server.
const files = import.meta.glob(["../src/**/*.stories.tsx", "!**/ErrorBoundary.*"], { eager: true });

test.for(Object.keys(files))("%s renders without a DOM", (file) => {
  const { default: meta, ...stories } = files[file];
  for (const [name, { args, render = meta.render ?? meta.component }] of Object.entries(stories)) {
    if (name !== "Huge") expect(() => renderToString(createElement(render, { ...meta.args, ...args }))).not.toThrow();
  }
});
