import type { Meta, StoryObj } from "@storybook/react-vite";
import { dark } from "../foundation/states.fixtures.ts";
import { Images } from "./Images.tsx";
import { pixel } from "./transcript.fixtures.ts";

/** A message's images. One that has not arrived keeps its place. */
const meta = { title: "Transcript/Images", component: Images } satisfies Meta<typeof Images>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loaded: Story = { args: { content: [pixel] } };

export const Loading: Story = { args: { content: [{ ...pixel, data: "" }] } };
export const Dark: Story = { globals: dark, args: Loaded.args };
