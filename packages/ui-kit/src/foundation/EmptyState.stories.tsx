import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button } from "./Button.tsx";
import { EmptyState } from "./EmptyState.tsx";

const meta = {
  title: "Foundation/EmptyState",
  component: EmptyState,
  args: { title: "What shall we work on?", description: "Pick up a session, or start one." },
} satisfies Meta<typeof EmptyState>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithAction: Story = { args: { children: <Button>Choose a project</Button> } };
