import {
  Bot,
  Cpu,
  Keyboard,
  KeyRound,
  NotebookText,
  Package,
  Plug,
  Server,
  ShieldCheck,
  SlidersHorizontal,
  Sparkles,
  Stethoscope,
} from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import type { Command } from "../commands/command.ts";

export interface SectionProps {
  /** The palette's. They name the sections, so a section cannot import them. */
  commands(): Command[];
}

export interface Section {
  /** Its name in the address: `?view=settings&section=<id>`. */
  id: string;
  title: [english: string, chinese: string];
  icon: ReactNode;
  /** It has something to show while the machine on screen is offline. */
  worksOffline?: true;
  /** Called when the section is first shown. The module exports its content as `Section`. */
  load(): Promise<{ Section: ComponentType<SectionProps> }>;
}

/** A row here gives a section its place in the settings screen and its entry in the palette. */
export const SECTIONS: Section[] = [
  {
    id: "general",
    title: ["General", "通用"],
    icon: <SlidersHorizontal />,
    worksOffline: true,
    load: () => import("./General.tsx"),
  },
  { id: "accounts", title: ["Accounts", "账户"], icon: <KeyRound />, load: () => import("./Accounts.tsx") },
  { id: "models", title: ["Models", "模型"], icon: <Cpu />, load: () => import("./Models.tsx") },
  { id: "agent", title: ["Agent", "智能体"], icon: <Bot />, load: () => import("./Agent.tsx") },
  { id: "mcp", title: ["MCP servers", "MCP 服务器"], icon: <Plug />, load: () => import("./Mcp.tsx") },
  {
    id: "packages",
    title: ["Packages and skills", "软件包与技能"],
    icon: <Package />,
    load: () => import("./Packages.tsx"),
  },
  { id: "trust", title: ["Trust and rules", "信任与规则"], icon: <ShieldCheck />, load: () => import("./Trust.tsx") },
  {
    id: "capabilities",
    title: ["Capabilities", "能力"],
    icon: <Sparkles />,
    load: () => import("../work/CapabilitiesSection.tsx"),
  },
  { id: "memory", title: ["Memory", "记忆"], icon: <NotebookText />, load: () => import("../work/MemorySection.tsx") },
  {
    id: "machines",
    title: ["Machines", "机器"],
    icon: <Server />,
    worksOffline: true,
    load: () => import("../machines/Section.tsx"),
  },
  {
    id: "shortcuts",
    title: ["Shortcuts", "快捷键"],
    icon: <Keyboard />,
    worksOffline: true,
    load: () => import("./Shortcuts.tsx"),
  },
  { id: "diagnostics", title: ["Diagnostics", "诊断"], icon: <Stethoscope />, load: () => import("./Diagnostics.tsx") },
];
