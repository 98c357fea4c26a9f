export { AnsiText, type AnsiTextProps } from "./AnsiText.tsx";
