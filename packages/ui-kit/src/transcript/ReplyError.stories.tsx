import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { ReplyError } from "./ReplyError.tsx";

/** Why a reply failed, in plain words above the provider's own. */
const meta = { title: "Transcript/ReplyError", component: ReplyError } satisfies Meta<typeof ReplyError>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WrongKey: Story = { args: { message: "401 Incorrect API key provided", onChangeKey: fn() } };

export const RateLimit: Story = { args: { message: "429 Too many requests" } };

export const Dropped: Story = { args: { message: "terminated" } };

export const Other: Story = { args: { message: "400 The prompt is too long" } };
export const Chinese: Story = { globals: chinese, args: WrongKey.args };
export const Narrow: Story = { globals: narrow, args: WrongKey.args };
export const Dark: Story = { globals: dark, args: WrongKey.args };
