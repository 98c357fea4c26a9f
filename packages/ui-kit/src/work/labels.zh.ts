import type { WorkLabels } from "./labels.ts";

export const chineseWorkLabels: WorkLabels = {
  processes: "进程",
  processState: { running: "运行中", exited: "已结束", failed: "失败", killed: "已停止", timed_out: "已超时" },
  exitCode: (code) => `退出码 ${code}`,
  stopNamed: (name) => `停止 ${name}`,
  logOf: (name) => `${name} 的日志`,
  stream: "输出流",
  stdout: "输出",
  stderr: "错误",
  earlierOutput: "显示更早的输出",

  tasks: "任务",
  tasksDone: (done, all) => `已完成 ${done}/${all}`,
  clearTasks: "清除任务",
  taskState: { pending: "待办", in_progress: "进行中", blocked: "受阻", done: "已完成", dropped: "已放弃" },

  goal: "目标",
  goalState: { active: "进行中", paused: "已暂停", blocked: "受阻", done: "已完成", exhausted: "预算用尽" },
  goalTurns: (used, most) => `第 ${used}/${most} 轮`,
  pauseGoal: "暂停目标",
  resumeGoal: "继续目标",
  clearGoal: "清除目标",

  scheduled: "定时提示",
  nextAt: (time) => `下次 ${time}`,

  questions: "智能体的提问",
  questionOf: (at, all) => `${at}/${all}`,
  ownAnswer: "自己填写",
  back: "上一步",
  next: "下一步",
  review: "复核",
  reviewAnswers: "复核你的回答",
  changeAnswer: (question) => `修改回答：${question}`,
  sendAnswers: "提交回答",
  decline: "不回答",
  handoff: "需要你来操作",
  handoffNote: "给智能体的备注（可选）",
  handoffDone: "已完成",
  handoffFailed: "无法完成",
  useSuggestion: (text) => `采用建议：${text}`,

  removal: { foreign: "这会删除并非由智能体创建的文件", unresolved: "要删除的内容只有运行时才能确定" },

  notes: "笔记",
  noteText: "笔记内容",
  save: "保存",
  editNote: "编辑笔记",
  forgetNote: "忘记这条笔记",
  noteAuthor: { agent: "智能体记录", user: "你记录" },
};
