import { expect, test } from "vitest";
import { groupsAskedFor } from "../src/types/index.ts";

test.each([
  ["Use a subagent to audit auth", "subagents"],
  ["Can you spawn three parallel sub-agents for this?", "subagents"],
  ["Don't edit anything, use subagents to look around", "subagents"],
  ["Use subagents to check if the tests pass", "subagents"],
  ["Hand the review to a subagent", "subagents"],
  ["subagent, workflow", "subagents workflows"],
  ["Review these 40 modules with a workflow.", "workflows"],
  ["Start the dev server in the background; use a subagent, not a workflow", "background subagents"],
  ["Keep a todo list as you go", "tasks"],
  ["Ask me before you choose", "questions"],
  ["Remember that we use pnpm", "memory"],
  ["用子代理分别检查登录流程和相关测试", "subagents"],
  ["分别用两个子代理检查", "subagents"],
  ["子代理了解下项目", "subagents"],
  ["在后台启动开发服务器，我继续修改页面", "background"],
  ["用 Workflow 分批审查这些模块", "workflows"],
  ["列一个任务清单", "tasks"],
  ["Set a goal: all tests pass", "goal"],
  ["设定目标：测试全部通过", "goal"],
  ["动手前先问我", "questions"],
  ["记住我们用 pnpm", "memory"],
  ["Use git diff to compare the branches", "git"],
  ["用 git diff 比较分支", "git"],
])("%s loads %s", (prompt, groups) => expect(groupsAskedFor(prompt).join(" ")).toBe(groups));

test.each([
  "Fix the login bug",
  "Don't use subagents",
  "Do it without using a workflow",
  "What is a subagent?",
  "How do I use subagents?",
  "If it is large, use a subagent",
  "Using subagents is expensive",
  "Run the GitHub Actions workflow",
  "Fix the failing workflow in .github/workflows",
  "Make the background blue",
  "Create a todo list app",
  'The button should say "use a subagent"',
  "```\nuse a subagent\n```",
  "不要用子代理",
  "别在后台运行",
  "子代理是什么",
  "如果太大，就用子代理",
  "用子代理的好处有哪些",
  "修复后台管理页面",
  "设置目标目录",
])("%s loads nothing", (prompt) => expect(groupsAskedFor(prompt)).toEqual([]));

test("a request after a huge paste is found", () => {
  expect(groupsAskedFor(`${"use a run ".repeat(200_000)}\nUse a subagent`)).toEqual(["subagents"]);
});
