import { GROUPS, type Group } from "./groups.ts";

const oneOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");

/** A verb of use, then at most three words that don't make the noun some other, existing thing. */
const using = (noun: string): string =>
  String.raw`\b(?:use|using|with|via|spawn|start|launch|run|have|ask|get|let|send|delegate(?: \w+)? to|as)\s+(?:(?!(?:the|this|that|our|my|your|its|github|ci|git|actions?|release)\b)[\w-]+\s+){0,3}${noun}\b(?![-./_]\w| (?:files?|panel|code|module|tests?|feature)\b)`;
const alone = (noun: string): string => String.raw`^(?:please )?${noun}(?:\s*:|$)`;
const USING_ZH = "(?:用|让|派|启动|开启|交给|委派给|通过|运行|跑)[^的]{0,6}?";

const SUBAGENT = "sub-?agents?";
const SUBAGENT_ZH = "(?:子代理|子智能体|子 ?agent|subagent)";

const REQUESTS: Record<Group, RegExp> = {
  background: oneOf(
    String.raw`\b(?:run|start|launch|keep|leave|serve|watch|build)\b.{0,80}\bin (?:the )?background\b`,
    using("background (?:process(?:es)?|jobs?|terminals?)"),
    String.raw`\bbg_start\b`,
    "后台(?:运行|启动|执行|跑|开|起)|放[到在]后台",
  ),
  subagents: oneOf(
    using(SUBAGENT),
    alone(SUBAGENT),
    String.raw`\bsubagent_spawn\b|^(?:please )?delegate (?:this|that|it|these)\b|\bto (?:an?|two|three|\d+) ${SUBAGENT}\b`,
    USING_ZH + SUBAGENT_ZH,
    `^请?${SUBAGENT_ZH}(?:$|[:：去来]|分别|并行|了解|检查|调研|审查|分析|看)`,
  ),
  workflows: oneOf(
    using("workflows?"),
    alone("workflows?"),
    String.raw`\b(?:resume|rerun) (?:the |that )?workflow\b|\bsaved workflow\b`,
    `${USING_ZH}(?:工作流|workflow)(?!文件|程)`,
    "^请?工作流(?:$|[:：]|编排)",
  ),
  tasks: oneOf(
    String.raw`\b(?:make|create|keep|use|maintain|start|track)\b.{0,30}\b(?:task|to-?do) list\b(?! (?:app|component|page|view))`,
    String.raw`\btrack\b.{0,30}\b(?:as|with) tasks\b|\btasks_add\b`,
    "(?:用|建|列|维护|记录?).{0,6}(?:任务|待办)(?:清单|列表)(?!应用|组件|页)",
  ),
  goal: oneOf(
    String.raw`\b(?:set|create|start)\b.{0,20}\b(?:a|the|your|session) goal\b|\bgoal mode\b`,
    "(?:设定|设置|创建|设).{0,4}目标(?!目录|路径|文件|平台|分支|版本)|目标模式",
  ),
  questions: oneOf(String.raw`\b(?:ask|interview) me\b|\bask_user\b|\bhuman_handoff\b`, "问我|向我提问"),
  git: oneOf(String.raw`\b(?:use|using|with) git[ _](?:log|show|diff)\b`, "用 ?git[ _](?:log|show|diff)"),
  memory: oneOf(
    String.raw`^(?:please )?remember (?:that|this)\b|\b(?:save|add|store|note)\b.{0,40}\b(?:to|in) (?:your|project) memory\b`,
    String.raw`\b(?:check|search|use|recall from) (?:your|(?:the )?project(?:'s)?) memory\b`,
    "^(?:请|帮我)?记住|(?:存|写|记|加)[入到进](?:项目)?记忆|项目记忆",
  ),
};

/** These cancel a request that follows them in the same clause. */
const NEGATION = oneOf(
  String.raw`\b(?:not|no|never|without|avoid|stop|skip|instead of|rather than|dont)\b|n['’]t\b`,
  "不|(?<![分特区个识级类])别|勿|无需|没必要|禁止|避免|停止",
);
/** These make the rest of their sentence talk, or a maybe. */
const NOT_AN_ORDER = oneOf(
  String.raw`\b(?:if|unless|whether|suppose|in case)\b`,
  String.raw`^(?:what|why|how|when|which|where|is|are|does|did|should|do (?:you|i|we)|can (?:i|we)|explain|describe|document|tell me|i wonder)\b`,
  "如果|假如|要是|假设|万一|是否|要不要|为什么|怎么|如何|什么时候|^请?(?:解释|介绍)",
);
const DISCUSSED_AFTER =
  /^.{0,8}(?:是什么|什么意思|好不好|的话|的(?:好处|区别|原理|优缺点))|^\s*(?:is|are|was|were|would be)\b/i;

const QUOTED = /```[\s\S]*?(?:```|(?![\s\S]))|"[^"\n]{0,300}"|“[^”\n]{0,300}”|「[^」\n]{0,300}」|^>.*$/gm;
/** A request stands near the start or the end of a long paste. */
const EDGE_LENGTH = 2000;

function asks(request: RegExp, sentence: string): boolean {
  let before = "";
  for (const part of sentence.split(/[,，、]|\b(?:but|and then|then)\b|但是?|而是/i)) {
    const clause = part.trim();
    const match = request.exec(clause);
    if (match) {
      const end = match.index + match[0].length;
      const said = clause.slice(0, end);
      const refused =
        NEGATION.test(said) || NOT_AN_ORDER.test(before + said) || DISCUSSED_AFTER.test(clause.slice(end));
      if (!refused) return true;
    }
    before += `${clause} `;
  }
  return false;
}

/** The groups that a prompt asks for, in English or Chinese. When in doubt it doesn't: the composer has a switch. */
export function groupsAskedFor(prompt: string): Group[] {
  const own = prompt.replace(QUOTED, " ");
  const edges = own.length > 2 * EDGE_LENGTH ? `${own.slice(0, EDGE_LENGTH)}\n${own.slice(-EDGE_LENGTH)}` : own;
  const sentences = edges.split(/[.!?;](?:\s|$)|[\n。！？；]/);
  return GROUPS.filter(
    (group) =>
      prompt.startsWith(`/skill:workbench-${group}`) || sentences.some((sentence) => asks(REQUESTS[group], sentence)),
  );
}
