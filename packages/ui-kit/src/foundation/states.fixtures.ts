// What stories share to show the same state.

export const dark = { theme: "dark" };
export const chinese = { language: "zh-CN" };
export const narrow = { viewport: { value: "phone" } };

/** A dialog would cover a docs page, so there it gets a frame of its own. */
export const framed = (height: number) => ({ inline: false, height: `${height}px` });

export const many = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const failing = (message: string) => () => Promise.reject(new Error(message));

export const LONG_PATH = "packages/billing/src/invoices/recurring/proration/calculate-remaining-balance.ts";
export const LONG_TEXT =
  "Find out why splitting a bill three ways loses a cent, fix it without changing the public API, and add a test for every currency that we support";
export const LONG_LOG = many(2000, (index) => `[${index + 1}/2000] compiled ${LONG_PATH}`).join("\n");
