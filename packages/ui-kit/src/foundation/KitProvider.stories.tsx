import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { KitProvider } from "./KitProvider.tsx";
import { StatusMark } from "./StatusMark.tsx";

/** Gives the components their words and a highlighter. Without it they are in English, and code is plain. */
const meta = {
  title: "Foundation/KitProvider",
  component: KitProvider,
  argTypes: { children: { control: false } },
  args: { labels: { statusWaiting: "需要你处理" }, children: <StatusMark status="waiting" /> },
} satisfies Meta<typeof KitProvider>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OtherLabels: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole("img", { name: "需要你处理" })).toBeVisible();
  },
};
