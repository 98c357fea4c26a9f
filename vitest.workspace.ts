export default ["packages/*", "apps/*", "apps/storybook/vitest.static.config.ts", "examples"];
