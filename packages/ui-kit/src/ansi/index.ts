export { AnsiText, type AnsiTextProps } from "./AnsiText.tsx";
export { plainText } from "./runs.ts";
