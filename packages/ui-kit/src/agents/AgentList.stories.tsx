import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { AgentList } from "./AgentList.tsx";

const meta = {
  title: "Agents/AgentList",
  component: AgentList,
  decorators: [
    (Story) => (
      <div style={{ display: "flex", flexDirection: "column", width: 400, height: 240 }}>
        <Story />
      </div>
    ),
  ],
  args: {
    rows: [
      { key: "0", group: "Scan", name: "auth.ts", status: "done", detail: "Replayed", cost: 0 },
      { key: "1", group: "Scan", name: "billing.ts", status: "failed", detail: "Failed", cost: 0.012 },
      { key: "2", group: "Verify", name: "Verify auth.ts", status: "running", detail: "read src/auth.ts", cost: 0.31 },
    ],
    onOpen: fn(),
  },
} satisfies Meta<typeof AgentList>;
export default meta;

export const Opening: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: /billing/ }));
    await expect(args.onOpen).toHaveBeenCalledWith("1");
  },
};
