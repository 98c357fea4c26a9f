export const focusComposer = (): void => document.querySelector<HTMLElement>(".pw-composer textarea")?.focus();
