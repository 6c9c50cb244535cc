import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SECURITY_HEADERS } from "../../functions/headers.ts";
import { ALARMING, BUNDLING } from "../../functions/lambda/contract.ts";
import { TABLES } from "../../functions/store/tables.ts";
import { ROOT } from "./bundle.ts";
import { pageFor } from "./edge.ts";
import { ADMIN, DOMAIN, evaluate, SECRET } from "./stack.ts";

const FUNCTIONS = ["Api", "Worker", "Clock", "Bounces"];

let stack;
beforeAll(async () => {
  stack = await evaluate("production");
});
afterAll(() => stack?.remove());

const lambda = (name) => stack.one("lambda.Function", name);
const uploaded = () => stack.one("pulumi-nodejs:dynamic:Resource", "SiteAssetFiles").files;

test("the configuration type-checks against SST's own types", () => {
  const { stdout, status } = spawnSync("npx", ["tsc", "-p", "test/infra"], { cwd: ROOT, encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

describe("tables", () => {
  test.each([
    ["Log", TABLES.log],
    ["Directory", TABLES.directory],
  ])("%s has the embedded database's shape, and is protected", (name, shape) => {
    const table = stack.one("dynamodb.Table", name);
    expect(table).toMatchObject({
      ...shape.primaryIndex,
      billingMode: "PAY_PER_REQUEST",
      pointInTimeRecovery: { enabled: true },
      deletionProtectionEnabled: true,
      attributes: Object.entries(shape.fields).map(([name, type]) => ({ name, type: type[0].toUpperCase() })),
      globalSecondaryIndexes: Object.entries(shape.globalIndexes).map(([name, { hashKey, rangeKey }]) => ({
        ...{ name, hashKey, rangeKey },
        projectionType: "KEYS_ONLY",
      })),
    });
    expect(table.ttl).toBeUndefined();
    expect(stack.app).toMatchObject({ protect: true, removal: "retain" });
  });

  test("the stream carries no move or seed", () => {
    expect(stack.one("dynamodb.Table", "Log").streamViewType).toBe("KEYS_ONLY");
  });
});

describe("the distribution", () => {
  test("passes every method, header, cookie and query to the API, and caches none of its answers", () => {
    const { orderedCacheBehaviors, origins, aliases } = stack.one("cloudfront.Distribution");
    expect(aliases).toEqual([DOMAIN]);
    expect(orderedCacheBehaviors).toMatchObject([
      {
        pathPattern: "/api/*",
        allowedMethods: expect.arrayContaining(["GET", "POST", "PUT", "PATCH", "DELETE"]),
        cachePolicyId: "4135ea2d-6df8-44a3-9df3-4b5a84be39ad",
        originRequestPolicyId: "b689b0a8-53d0-40ab-baf2-68738e2966ac",
      },
    ]);
    const origin = origins.find(({ originId }) => originId === orderedCacheBehaviors[0].targetOriginId);
    const url = stack.one("lambda.FunctionUrl");
    expect(`https://${origin.domainName}/`).toBe(url.functionUrl);
    expect(origin.customOriginConfig.originProtocolPolicy).toBe("https-only");
    expect(origin.customOriginConfig.originReadTimeout).toBeGreaterThan(lambda("Api").timeout);
    // Origin access control would refuse any POST without its body's hash, such as a one-click unsubscribe.
    expect([origin.originAccessControlId, url.authorizationType, url.cors]).toEqual([undefined, "NONE", undefined]);
  });

  test("serves the app's routes from index.html, and rewrites no error", async () => {
    for (const path of ["/", "/games/0123456789abcdef0123", "/rules/galo", "/unsubscribe"]) {
      expect(await pageFor(stack, path)).toBe("/index.html");
    }
    for (const path of ["/sw.js", "/assets/gone.js"]) expect(await pageFor(stack, path)).toBe(path);
    expect(stack.one("cloudfront.Distribution").customErrorResponses ?? []).toEqual([]);
  });

  test("puts each security header on pages", () => {
    const { id, securityHeadersConfig: config } = stack.one("cloudfront.ResponseHeadersPolicy");
    expect(stack.one("cloudfront.Distribution").defaultCacheBehavior.responseHeadersPolicyId).toBe(id);
    expect({
      "content-security-policy": config.contentSecurityPolicy.contentSecurityPolicy,
      "referrer-policy": config.referrerPolicy.referrerPolicy,
      "x-content-type-options": config.contentTypeOptions && "nosniff",
    }).toEqual(SECURITY_HEADERS);
  });

  test("lets only files with a hash in their name be kept", () => {
    const keys = uploaded().map(({ key }) => key);
    expect(keys).toEqual(expect.arrayContaining(["index.html", "sw.js", "manifest.webmanifest"]));
    expect(keys.filter((key) => /\.(br|gz)$/.test(key))).toEqual([]);
    for (const { key, cacheControl } of uploaded()) {
      expect(cacheControl, key).toMatch(key.startsWith("assets/") ? /immutable/ : /^no-cache$/);
    }
  });
});

describe("functions", () => {
  test("there are four, on Node 24 and arm64, bundled as the cold-start benchmark assumes", () => {
    expect(stack.all("lambda.Function")).toHaveLength(FUNCTIONS.length);
    for (const name of FUNCTIONS) {
      expect(lambda(name)).toMatchObject({ runtime: "nodejs24.x", architectures: ["arm64"] });
      expect(stack.bundles[name].properties).toEqual({ ...BUNDLING, architecture: "arm64" });
      expect(JSON.stringify(lambda(name).environment).length).toBeLessThan(4096);
    }
  });

  test("no bundle holds the mailbox page, or anything else of the one-machine host", () => {
    const paths = FUNCTIONS.flatMap((name) => stack.bundles[name].sources.map(({ path }) => path));
    expect(paths).toContain("functions/api/app.ts");
    expect(paths.filter((path) => /^functions\/(host|cli)\/|dynalite/.test(path))).toEqual([]);
  });

  test("the API starts without mail, time zones or the routes that a move does not need", () => {
    const heavy = (sources) =>
      sources.filter(({ path }) =>
        /nodemailer|client-sesv2|web-push|luxon|zod\/v4\/classic|routes\/(?!play)/.test(path),
      );
    expect(heavy(stack.bundles.Api.sources)).not.toEqual([]);
    expect(heavy(stack.bundles.Api.cold)).toEqual([]);
  });

  test("the worker hears every record from the start, and sets aside what keeps failing", () => {
    const mapping = stack.one("lambda.EventSourceMapping");
    const queue = stack.one("sqs.Queue");
    expect(mapping).toMatchObject({
      eventSourceArn: stack.one("dynamodb.Table", "Log").streamArn,
      functionName: lambda("Worker").arn,
      startingPosition: "TRIM_HORIZON",
      functionResponseTypes: ["ReportBatchItemFailures"],
      maximumRetryAttempts: 3,
      destinationConfig: { onFailure: { destinationArn: queue.arn } },
    });
    expect(mapping.filterCriteria).toBeUndefined();
    expect(stack.grants("Worker")).toContainEqual({ action: "sqs:SendMessage", resource: queue.arn });
    expect(stack.grants("Worker")).toContainEqual({ action: "dynamodb:GetRecords", resource: mapping.eventSourceArn });
  });

  test("the clock ticks each minute", () => {
    expect(stack.one("scheduler.Schedule")).toMatchObject({
      scheduleExpression: "rate(1 minute)",
      state: "ENABLED",
      target: { arn: lambda("Clock").arn },
    });
  });

  test.each(FUNCTIONS)("%s has no wildcard action, and can at most read the log and put to it", (name) => {
    const { arn } = stack.one("dynamodb.Table", "Log");
    for (const { action, resource } of stack.grants(name)) {
      expect(action).toMatch(/^\w+:\w+$/);
      if (!action.startsWith("ses:")) expect(resource).not.toContain("*");
      if (resource === arn) expect(["dynamodb:Query", "dynamodb:PutItem"]).toContain(action);
    }
    expect(stack.one("iam.Role", name).managedPolicyArns).toEqual([expect.stringMatching(/BasicExecutionRole$/)]);
  });

  test("the secret is in no function's settings and not in the distribution", () => {
    const shown = stack.resources.filter(({ kind }) => !kind.startsWith("sst:"));
    expect(JSON.stringify(shown)).not.toContain(SECRET);
    expect(stack.bundles.Api.links.AuthSecret.value).toBe(SECRET);
  });
});

test("mail is signed and aligned, and its bounces and complaints reach their function", () => {
  const records = stack.all("route53.Record").map(({ type, name }) => `${type} ${name}`);
  const wanted = [`CNAME a._domainkey.${DOMAIN}`, `TXT _dmarc.${DOMAIN}`, `TXT bounces.${DOMAIN}`];
  expect(records).toEqual(expect.arrayContaining(wanted));
  const { configurationSetName, eventDestination } = stack.one("sesv2.ConfigurationSetEventDestination");
  expect(stack.one("sesv2.EmailIdentity")).toMatchObject({ emailIdentity: DOMAIN, configurationSetName });
  expect(eventDestination.matchingEventTypes).toEqual(["BOUNCE", "COMPLAINT"]);
  expect(stack.one("sns.TopicSubscription", "MailEvents")).toMatchObject({
    topic: eventDestination.snsDestination.topicArn,
    endpoint: lambda("Bounces").arn,
  });
  expect(stack.one("sesv2.ConfigurationSet").suppressionOptions.suppressedReasons).toEqual(["BOUNCE"]);
});

describe("alarms", () => {
  test("watch errors, the stream's age and dead letters", () => {
    const watched = stack.all("cloudwatch.MetricAlarm").map((each) => [each.metricName, each.dimensions]);
    for (const name of FUNCTIONS) expect(watched).toContainEqual(["Errors", { FunctionName: lambda(name).name }]);
    expect(watched).toContainEqual(["IteratorAge", { FunctionName: lambda("Worker").name }]);
    expect(watched).toContainEqual(["ApproximateNumberOfMessagesVisible", { QueueName: stack.one("sqs.Queue").name }]);
  });

  test.each(Object.values(ALARMING))("count the message “%s” from any function", (message) => {
    const filter = stack
      .all("cloudwatch.LogMetricFilter")
      .find(({ pattern }) => pattern === `{ $.message = "${message}" }`);
    const { namespace, name: metricName } = filter.metricTransformation;
    expect(stack.one("cloudwatch.MetricAlarm", metricName)).toMatchObject({ namespace, metricName, threshold: 0 });
    for (const name of FUNCTIONS) expect(lambda(name).loggingConfig.logGroup).toBe(filter.logGroupName);
  });

  test("each reaches the admin, and is in the manual", () => {
    const { topic, endpoint } = stack.one("sns.TopicSubscription", "Alarms");
    const manual = readFileSync(join(ROOT, "docs/operating.md"), "utf8");
    expect(endpoint).toBe(ADMIN);
    for (const { logical, alarmActions } of stack.all("cloudwatch.MetricAlarm")) {
      expect(alarmActions).toEqual([topic]);
      expect(manual).toContain(`\`${logical}\``);
    }
  });
});

describe("settings", () => {
  test("another stage can be removed, and may have its own sender", async () => {
    const trial = await evaluate("trial", { DOMAIN: "https://Try.Example.com/", MAIL_FROM: "Club <post@example.org>" });
    await trial.remove();
    expect(trial.app).toMatchObject({ protect: false, removal: "remove" });
    expect(trial.all("dynamodb.Table").map((table) => table.deletionProtectionEnabled)).toEqual([false, false]);
    expect(trial.one("lambda.Function", "Api").environment.variables.BASE_URL).toBe("https://try.example.com");
    expect(trial.one("sesv2.EmailIdentity").emailIdentity).toBe("example.org");
    expect(trial.grants("Api").find(({ conditions }) => conditions).conditions[0].values).toEqual(["post@example.org"]);
  });

  test.each([
    [{ DOMAIN: "" }, /Set DOMAIN/],
    [{ ADMIN_EMAILS: "" }, /alarms reach someone/],
    [{ MAIL_FROM: "nobody" }, /MAIL_FROM holds "nobody"/],
    [{ SST_SECRET_AuthSecret: "short" }, /AuthSecret must have at least 32/],
  ])("%o stops the deployment", async (settings, why) => {
    await expect(evaluate("production", settings)).rejects.toThrow(why);
  });
});
