import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { loginEnvironment } from "../src/electron/login-environment.ts";
import { fileFor } from "../src/electron/page-protocol.ts";

test("the protocol serves only files under its root", () => {
  expect(fileFor("pi-workbench://app/?session=1", "/root")).toBe("/root/index.html");
  expect(fileFor("pi-workbench://app/../../etc/hosts", "/root")).toBe("/root/etc/hosts");
  expect(fileFor("pi-workbench://app.other/index.html", "/root")).toBeUndefined();
});

test("the login shell's exports are taken, whatever its start-up files print", async () => {
  const sandbox = useSandbox();
  sandbox.write(".profile", 'echo "Welcome"; export MY_KEY="a=b\nc"; PATH="$HOME/tools:$PATH"');
  const env = await loginEnvironment({ HOME: sandbox.home, PATH: "/usr/bin:/bin", SHELL: "/bin/sh" });
  expect(env).toMatchObject({ MY_KEY: "a=b\nc", PATH: expect.stringContaining(`${sandbox.home}/tools:`) });
});

test("a shell that hangs or is missing leaves the environment as it was", async () => {
  const hanging = useSandbox().write("shell", "#!/bin/sh\nsleep 600\n");
  chmodSync(hanging, 0o755);
  for (const SHELL of [hanging, "/no/such/shell"]) {
    const env = { PATH: "/usr/bin:/bin", SHELL };
    expect(await loginEnvironment(env, 100)).toEqual(env);
  }
});
