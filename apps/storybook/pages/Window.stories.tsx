import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { ApprovalCard, Composer, SessionList, SessionStats, Transcript } from "../../../packages/ui-kit/src/index.ts";
import { summary } from "../../../packages/ui-kit/src/sidebar/sidebar.fixtures.ts";
import {
  assistant,
  bugFix,
  entriesOf,
  toolCall,
  toolResult,
  user,
} from "../../../packages/ui-kit/src/transcript/transcript.fixtures.ts";

const sessions = [
  ["/code/bills", "A cent goes missing"],
  ["/code/bills", "Export to CSV"],
  ["/code/website", "Dark mode for the docs"],
  ["/code/website", "Upgrade the router"],
].map(([cwd, name], index) => ({ ...summary(cwd, index), name }));

function Window() {
  const [drafts, setDrafts] = useState([
    ...bugFix,
    user("Run the tests"),
    toolCall("t", "bash", { command: "npm test" }),
  ]);
  const [asking, setAsking] = useState(true);
  const [text, setText] = useState("");
  function answer({ allow }) {
    const result = toolResult("t", "bash", allow ? "✔ 14 tests passed" : "Denied", { isError: !allow });
    setDrafts([...drafts, result, assistant(allow ? "All **14 tests** pass." : "I have not run them.")]);
    setAsking(false);
  }
  function send() {
    setDrafts([...drafts, user(text), assistant("There is no model behind this gallery.")]);
    setText("");
  }
  return (
    <div className="gallery-window">
      <div className="gallery-sidebar">
        <SessionList
          sessions={sessions}
          selectedPath="0.jsonl"
          activity={{ "0.jsonl": asking ? "waiting" : undefined, "2.jsonl": "running" }}
          onOpen={fn()}
        />
      </div>
      <div>
        <Transcript
          entries={entriesOf(drafts)}
          run={asking ? { phase: "working", since: Date.now() } : { phase: "idle" }}
          requests={asking ? [{ id: "1", toolCallId: "t" }] : []}
        />
        <div className="gallery-dock">
          {asking && <ApprovalCard toolName="bash" builtin input={{ command: "npm test" }} onAnswer={answer} />}
          <Composer value={text} sendDisabled={asking} onChange={setText} onSend={send}>
            <SessionStats contextTokens={24_000} contextWindow={200_000} cost={0.12} />
          </Composer>
        </div>
      </div>
    </div>
  );
}

const meta = {
  title: "A whole window",
  component: Window,
  tags: ["!autodocs"],
  parameters: { width: 1000, height: 640 },
} satisfies Meta<typeof Window>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};
export const Approved: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Allow once" }));
    await expect(await canvas.findByText("14 tests")).toBeVisible();
    await userEvent.type(canvas.getByRole("textbox", { name: "Message" }), "Thanks{Enter}");
    await expect(await canvas.findByText(/no model/)).toBeVisible();
  },
};
export const Chinese: Story = {
  globals: { language: "zh-CN" },
  async play({ canvas }) {
    await expect(canvas.getByRole("button", { name: "拒绝" })).toBeVisible();
  },
};
export const Narrow: Story = { globals: { viewport: { value: "phone" } } };
export const Dark: Story = { globals: { theme: "dark" } };
export const Restyled: Story = {
  render: () => (
    <>
      <style>
        {".restyled { --pw-accent: light-dark(#0f766e, #5eead4); --pw-radius: 2px; --pw-radius-large: 2px }"}
      </style>
      <div className="restyled" style={{ height: "100%" }}>
        <Window />
      </div>
    </>
  ),
  async play({ canvas }) {
    const look = { backgroundColor: "rgb(15, 118, 110)", borderRadius: "2px" };
    await expect(canvas.getByRole("button", { name: "Allow once" })).toHaveStyle(look);
  },
};
