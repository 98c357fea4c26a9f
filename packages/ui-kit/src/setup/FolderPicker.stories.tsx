import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";
import { chinese, dark, failing, framed, LONG_PATH, many, narrow } from "../foundation/states.fixtures.ts";
import { FolderPicker } from "./FolderPicker.tsx";

/** Chooses a folder where the system's own picker can't: in a browser, or on another machine. */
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
  parameters: { docs: { story: framed(560) } },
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
export const Empty: Story = { args: { recent: [], browse: async () => ({ parent: "/", folders: [] }) } };
export const Failed: Story = {
  args: { onChoose: failing("Permission denied.") },
  async play({ userEvent }) {
    await userEvent.click(await screen.findByRole("button", { name: "Open folder" }));
    await expect(await screen.findByRole("alert")).toHaveTextContent("denied");
  },
};
export const Huge: Story = {
  args: { browse: async (path) => ({ parent: "/", folders: many(200, (i) => `${path}/project-${i + 1}`) }) },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow, args: { recent: [`/home/${LONG_PATH}`] } };
export const Dark: Story = { globals: dark };
