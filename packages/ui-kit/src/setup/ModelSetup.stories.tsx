import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { ModelSetup } from "./ModelSetup.tsx";

/** A first model: by an API key, from a local server, or the demo. */
const meta = {
  title: "Set-up/ModelSetup",
  component: ModelSetup,
  args: {
    providers: [
      { id: "anthropic", name: "Anthropic" },
      { id: "openai", name: "OpenAI" },
    ],
    onSaveKey: fn(),
    onAddServer: fn(),
    onStartDemo: fn(),
  },
  parameters: { width: 440 },
} satisfies Meta<typeof ModelSetup>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ApiKey: Story = {};

export const ServerIsDown: Story = {
  args: { onAddServer: () => Promise.reject(new Error("Could not reach the server.")) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("tab", { name: "Local server" }));
    await userEvent.type(await canvas.findByLabelText("Server URL"), "localhost:1234{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent("Could not reach");
  },
};

export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
