import type { Meta, StoryObj } from "@storybook/react-vite";

import { RequestCard } from "./RequestCard.tsx";

const meta = {
  title: "Requests/RequestCard",
  component: RequestCard,
  args: {
    label: "Question",
    title: <strong>Deploy now?</strong>,
    children: "Content",
    error: "That question was already answered.",
  },
} satisfies Meta<typeof RequestCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithError: Story = {};
