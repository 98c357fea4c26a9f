import type { Meta, StoryObj } from "@storybook/react-vite";
import { createElement } from "react";
import { expect } from "storybook/test";
import { ErrorBoundary } from "./ErrorBoundary.tsx";

/** Shows `fallback` in place of children that throw, so that one bad row does not take the page with it. */
const meta = {
  title: "Foundation/ErrorBoundary",
  component: ErrorBoundary,
  args: {
    fallback: () => <p>This could not be shown.</p>,
    children: createElement(() => {
      throw new Error("Thrown on purpose");
    }),
  },
} satisfies Meta<typeof ErrorBoundary>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Caught: Story = {
  async play({ canvas }) {
    await expect(canvas.getByText("This could not be shown.")).toBeVisible();
  },
};
