import { inLanguage } from "../shell/preferences.ts";

const en = {
  unavailable: (model: string): string => `${model} is unavailable`,
  noCredential: (provider: string): string =>
    `There is no key or sign-in for ${provider}. Add one, or choose another model.`,
  notListed: (provider: string): string => `${provider} no longer lists it. Choose another model.`,
  noProvider: (provider: string): string =>
    `pi has no provider “${provider}” of yours. Unless this project adds it, choose another model.`,
  setUp: "Set up",
  signInInstead: "Sign in with a subscription, or see every provider",
};

const zh: typeof en = {
  unavailable: (model) => `${model} 不可用`,
  noCredential: (provider) => `${provider} 没有密钥，也未登录。请添加，或选择其他模型。`,
  notListed: (provider) => `${provider} 已不再提供它。请选择其他模型。`,
  noProvider: (provider) => `你的 pi 中没有服务商“${provider}”。除非此项目自带它，否则请选择其他模型。`,
  setUp: "去设置",
  signInInstead: "使用订阅登录，或查看所有服务商",
};

export const setupWords = (): typeof en => inLanguage(en, zh);
