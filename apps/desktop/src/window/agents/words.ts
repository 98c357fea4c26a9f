import "./agents.css";
import { inLanguage } from "../shell/preferences.ts";
import { type AgentWords, en } from "./words.en.ts";
import { zh } from "./words.zh.ts";

export const words = (): AgentWords => inLanguage(en, zh);
