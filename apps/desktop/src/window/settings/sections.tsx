import { NotebookText, Server, SlidersHorizontal, Sparkles } from "lucide-react";
import type { ComponentType, ReactNode } from "react";

export interface Section {
  /** Its name in the address: `?view=settings&section=<id>`. */
  id: string;
  title: [english: string, chinese: string];
  icon: ReactNode;
  /** Called when the section is first shown. The module exports its content as `Section`. */
  load(): Promise<{ Section: ComponentType }>;
}

/** A row here gives a section its place in the settings screen and its entry in the palette. */
export const SECTIONS: Section[] = [
  { id: "general", title: ["General", "通用"], icon: <SlidersHorizontal />, load: () => import("./General.tsx") },
  {
    id: "capabilities",
    title: ["Capabilities", "能力"],
    icon: <Sparkles />,
    load: () => import("../work/CapabilitiesSection.tsx"),
  },
  { id: "memory", title: ["Memory", "记忆"], icon: <NotebookText />, load: () => import("../work/MemorySection.tsx") },
  { id: "machines", title: ["Machines", "机器"], icon: <Server />, load: () => import("../machines/Section.tsx") },
];
