import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/functions/store.test.ts", "test/moto/*.test.ts"],
    globalSetup: ["test/support/build.ts", "test/infra/platform.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 180_000,
  },
});
