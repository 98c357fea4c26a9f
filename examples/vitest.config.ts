export { default } from "../test-support/node-project.ts";
