import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark } from "../foundation/states.fixtures.ts";
import { SessionList } from "./SessionList.tsx";
import { summary } from "./sidebar.fixtures.ts";

/** Sessions by machine and project, with those that need the user first. Only the rows on screen are rendered. */
const meta = {
  title: "Library/SessionList",
  component: SessionList,
  args: {
    sessions: ["/code/api", "/code/api", "/code/网站", "/old/api"].map(summary),
    activity: { "0.jsonl": "running", "2.jsonl": "waiting" },
    selectedPath: "1.jsonl",
    onOpen: fn(),
    onNewSession: fn(),
  },
  parameters: { width: 260, height: 480 },
} satisfies Meta<typeof SessionList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ByProject: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: /Task 3/ }));
    await expect(args.onOpen).toHaveBeenCalledWith(args.sessions[3]);
  },
};

export const WindowsPaths: Story = {
  args: { sessions: ["C:\\P", "c:/p/"].map(summary) },
  async play({ canvas }) {
    await expect(await canvas.findAllByRole("button", { expanded: true })).toHaveLength(1);
  },
};

export const OtherMachines: Story = {
  args: {
    machines: ["devbox", "gpu"].map((id) => ({
      id,
      name: id,
      status: <span className="pw-hint">Online</span>,
      sessions: [{ ...summary("/code/api", 0), machine: id, path: `${id}/0.jsonl` }],
    })),
  },
  parameters: { height: 640 },
  async play({ args, canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole("button", { name: /in api/ })).at(-1) as HTMLElement);
    await expect(args.onNewSession).toHaveBeenCalledWith("/code/api", "gpu");
  },
};

export const Thousands: Story = {
  args: { sessions: Array.from({ length: 5000 }, (_, i) => summary(`/code/project-${i % 100}`, i)) },
};

export const Empty: Story = { args: { sessions: [] } };

export const Loading: Story = { args: { sessions: [], loading: true } };

export const Chinese: Story = {
  globals: chinese,
  args: { sessions: meta.args.sessions.map((session, i) => ({ ...session, name: `任务 ${i + 1}` })) },
};
export const Dark: Story = { globals: dark };
