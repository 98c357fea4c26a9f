import "./agents.css";
import { usePreferences } from "../shell/preferences.ts";
import { type AgentWords, en } from "./words.en.ts";
import { zh } from "./words.zh.ts";

export const words = (): AgentWords => (usePreferences.getState().language === "zh-CN" ? zh : en);
