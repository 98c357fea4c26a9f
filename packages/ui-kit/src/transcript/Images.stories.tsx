import type { Meta, StoryObj } from "@storybook/react-vite";
import { Images } from "./Images.tsx";
import { pixel } from "./transcript.fixtures.ts";

const meta = { title: "Transcript/Images", component: Images } satisfies Meta<typeof Images>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loaded: Story = { args: { content: [pixel] } };

export const Loading: Story = { args: { content: [{ ...pixel, data: "" }] } };
