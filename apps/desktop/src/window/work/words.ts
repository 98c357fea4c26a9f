import { inLanguage } from "../shell/preferences.ts";

const en = {
  showProcesses: "Show background processes",
  noProcesses: "No background processes",
  noProcessesText: "Ask the agent to run a server or a long command in the background, and follow it here.",
  running: (count: number): string => (count === 1 ? "1 process running" : `${count} processes running`),
  setGoal: "Set a goal…",
  setGoalHint: "The agent keeps working until this is true, or its budget is spent. Say how it can be checked.",
  goalActions: { pause: "Pause the goal", resume: "Resume the goal", clear: "Clear the goal" },
  clearTasks: "Clear the tasks",
  schedule: "Schedule a prompt…",
  scheduleHint: "The time, then the prompt: “in 30m check CI”, “at 14:30 …” or “every 10m …”.",
  pivot: "Replace the context with a brief…",
  pivotHint: "What comes next? The agent writes a brief for that, and goes on from the brief alone.",
  start: "Start",
  plan: "Plan before changing anything",
  sandbox: "Sandbox",
  sandboxOn: "Switch the sandbox on",
  sandboxOff: "Switch the sandbox off",
  sandboxHint: "Commands can write only in the project and the temp folder, and reach only the hosts that you allow",
  sandboxUnavailable: "The sandbox is unavailable, so commands are refused",
  openMemory: "Open this project's memory",
};

const zh: typeof en = {
  showProcesses: "显示后台进程",
  noProcesses: "没有后台进程",
  noProcessesText: "让智能体在后台运行服务器或耗时命令，就能在这里查看。",
  running: (count) => `${count} 个进程运行中`,
  setGoal: "设定目标…",
  setGoalHint: "智能体会持续工作，直到达成目标或预算用尽。请说明如何验证。",
  goalActions: { pause: "暂停目标", resume: "继续目标", clear: "清除目标" },
  clearTasks: "清除任务",
  schedule: "定时发送提示…",
  scheduleHint: "先写时间，再写提示：“in 30m 检查 CI”、“at 14:30 …”或“every 10m …”。",
  pivot: "用简报替换上下文…",
  pivotHint: "下一阶段要做什么？智能体会为此写一份简报，之后只依据简报继续。",
  start: "开始",
  plan: "先规划，不做改动",
  sandbox: "沙箱",
  sandboxOn: "开启沙箱",
  sandboxOff: "关闭沙箱",
  sandboxHint: "命令只能写入项目和临时文件夹，只能访问你允许的主机",
  sandboxUnavailable: "沙箱不可用，命令将被拒绝",
  openMemory: "打开此项目的记忆",
};

export const words = (): typeof en => inLanguage(en, zh);
