import { defineConfig } from "vitest/config";

const slow = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    env: { AWS_EC2_METADATA_DISABLED: "true" },
    globalSetup: "test/support/build.ts",
    projects: [
      { extends: true, test: { name: "unit", include: ["test/{core,functions,web}/**/*.test.ts"], ...slow } },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          ...slow,
          fileParallelism: false,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        extends: true,
        test: {
          name: "infra",
          include: ["test/infra/**/*.test.ts"],
          globalSetup: "test/infra/platform.ts",
          ...slow,
          hookTimeout: 900_000,
        },
      },
      { extends: true, test: { name: "package", include: ["test/package/**/*.test.ts"], testTimeout: 900_000 } },
    ],
  },
});
