import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";

import { FolderPicker } from "./FolderPicker.tsx";

const meta = {
  title: "Set-up/FolderPicker",
  component: FolderPicker,
  args: {
    initialPath: "/home",
    recent: ["/home/code/api"],
    browse: async (path) => ({ parent: "/", folders: [`${path}/code`, `${path}/notes`] }),
    onChoose: fn(),
    onChooseScratch: fn(),
    onClose: fn(),
  },
} satisfies Meta<typeof FolderPicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Browsing: Story = {
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole("button", { name: "code" }));
    await userEvent.keyboard("{Enter}");
    await expect(args.onChoose).toHaveBeenCalledWith("/home/code");
  },
};
