// node usage-report.ts
import { openSessionStore, type UsageTotals } from "@pi-workbench/session-store";

function print<Row extends UsageTotals>(title: string, rows: Row[], nameOf: (row: Row) => string): void {
  console.log(`\n${title}`);
  for (const row of rows) {
    const [cost, tokens] = [`$${row.cost.toFixed(2)}`, row.tokens.toLocaleString("en")];
    console.log(`${cost.padStart(10)} ${tokens.padStart(14)} tokens  ${nameOf(row)}`);
  }
}

const store = await openSessionStore();
const { total, byDay, byModel, byProject } = await store.usage();
await store.close();

print("Last seven days of use", byDay.slice(-7), ({ day }) => day);
print("By model", byModel, ({ model }) => model);
print("By project", byProject, ({ project }) => project);
print("Total", [total], ({ calls }) => `in ${calls} calls`);
