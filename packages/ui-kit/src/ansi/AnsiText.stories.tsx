import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark } from "../foundation/states.fixtures.ts";
import { AnsiText } from "./AnsiText.tsx";

const styled = (codes: string | number, text: string): string => `\u001b[${codes}m${text}\u001b[0m`;
const palette = (draw: (index: number) => string): string =>
  Array.from({ length: 256 }, (_, index) => draw(index) + (index % 16 === 15 ? "\n" : "")).join("");

/** Terminal output with its colours and styles. Each colour keeps its hue, and is made readable on the page. */
const meta = {
  title: "Text/AnsiText",
  component: AnsiText,
  render: (args) => (
    <pre>
      <AnsiText {...args} />
    </pre>
  ),
} satisfies Meta<typeof AnsiText>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Styles: Story = {
  args: {
    text: [
      [styled(1, "bold"), styled(2, "dim"), styled(3, "italic"), styled(4, "underline"), styled(7, "inverse")],
      [styled("30;42", " PASS "), styled("1;7;31", " FAIL "), styled("38;2;255;128;0", "true colour")],
      [styled("38:2::255:128:0", "with colons"), styled("1;31;22;39", "undone")],
    ]
      .map((words) => words.join(" "))
      .join("\n"),
  },
  async play({ canvas }) {
    const look = (text: string | RegExp): CSSStyleDeclaration => getComputedStyle(canvas.getByText(text));
    await expect(look("bold").fontWeight).toBe("600");
    await expect(look("with colons").color).toBe(look("true colour").color);
    await expect(look("true colour").color).not.toBe(look("bold").color);
    await expect(canvas.getByText(/undone/).tagName).toBe("PRE");
  },
};

export const Colours: Story = { args: { text: palette((i) => styled(`38;5;${i}`, String(i).padStart(4))) } };

export const Backgrounds: Story = {
  args: { text: palette((i) => styled(`48;5;${i};38;5;${(i * 7) % 256}`, String(i).padStart(4))) },
};

export const Rewritten: Story = {
  args: {
    text: [
      ` 10% fetched\r${styled(32, "100%")}\r\n`,
      "a long first try\r\u001b[Kshort\n",
      "\u001b[?25l\u001b]0;a title\u0007\u001b]8;;file:///x\u001b\\<b>link</b>\u001b]8;;\u001b\\\u001b(B\u001b[3",
    ].join(""),
  },
  async play({ canvasElement }) {
    await expect(canvasElement.querySelector("pre")?.textContent).toBe("100% fetched\nshort\n<b>link</b>");
  },
};
export const DarkColours: Story = { globals: dark, args: { ...Colours.args } };
export const Chinese: Story = {
  globals: chinese,
  args: { ...Styles.args, text: `${styled(32, "通过")} 14 个测试，${styled("1;31", "失败")} 1 个` },
};
export const Dark: Story = { globals: dark, args: Styles.args };
